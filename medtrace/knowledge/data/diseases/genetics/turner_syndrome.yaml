# Model-written; not reviewed by a clinician.
name: Turner syndrome
synonyms: [Monosomy X, "45,X syndrome", Ullrich-Turner syndrome, Mosaic Turner syndrome, "45,XO gonadal dysgenesis"]
icd10cm: Q96.9
urgency: routine
department: genetics
summary: >-
  A short teenage girl has no periods or breast development. She has a webbed neck, low hairline, high palate, broad
  chest with widely spaced nipples and a wide carrying angle, and had puffy hands and feet at birth. Bicuspid aortic
  valve, coarctation and horseshoe kidney are associated. FSH is high, estradiol low, the ovaries are streaks, and the
  karyotype is 45,X.
per_100k: 2.5
age: {newborn: 0.6, infant: 0.15, child: 0.45, teen: 1, young: 0.2, middle: 0.01, old: 0}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  short_stature: 0.92
  primary_amenorrhoea: 0.62
  delayed_puberty: 0.62
  webbed_neck: 0.62
  shield_chest: 0.6
  cubitus_valgus: 0.35
  high_arched_palate: 0.32
  newborn_limb_lymphoedema: 0.3
  short_metacarpals: 0.25
  low_set_ears: 0.25
  raised_fsh: 0.82
  raised_lh: 0.7
  low_oestradiol: 0.72
  streak_ovaries: 0.72
  karyotype_45x: 0.96
  bicuspid_aortic_valve: 0.22
  radiofemoral_delay: 0.15
  raised_blood_pressure: 0.22
  fused_kidneys: 0.12
  infertility: 0.15
  absent_uterus: 0.02
  normal_breast_development: 0.08
  hearing_loss: 0.25
  micrognathia: 0.35
  dilated_thoracic_aorta: 0.16
settled_by: [Karyotype, FSH, Echocardiography]
treatments: [medication, supportive]
