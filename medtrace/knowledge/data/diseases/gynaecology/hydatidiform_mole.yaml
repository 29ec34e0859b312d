# Model-written; not reviewed by a clinician.
name: Hydatidiform mole
synonyms: [Molar pregnancy, Complete hydatidiform mole, Partial hydatidiform mole, Complete mole, Partial mole,
  Complete hydatid mole, Complete molar pregnancy]
icd10cm: O01.9
urgency: urgent
department: gynaecology
summary: >-
  A woman in the first or early second trimester has vaginal bleeding, sometimes with grape-like vesicles, and severe
  nausea and vomiting. The uterus is larger than dates and fetal heart tones are absent. Early hypertension or signs of
  hyperthyroidism may appear. Beta-hCG is extremely high, often above 100,000. Ultrasound shows a snowstorm mass of many
  small cystic spaces and bilateral theca lutein cysts.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0.4, young: 1, middle: 0.2, old: 0}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  vaginal_bleeding: 0.85
  pregnancy: 0.72
  early_pregnancy: 0.5
  snowstorm_uterus: 0.72
  marked_hcg: 0.68
  raised_hcg: 0.88
  large_for_dates: 0.55
  enlarged_uterus: 0.42
  vomiting: 0.55
  nausea: 0.6
  absent_fetal_heartbeat: 0.38
  theca_lutein_cysts: 0.28
  missed_period: 0.32
  raised_blood_pressure: 0.25
  low_tsh: 0.15
  pelvic_pressure: 0.15
  positive_pregnancy_test: 0.35
  fetal_heartbeat: 0.04
  pelvic_pain: 0.2
  low_haemoglobin: 0.25
settled_by: [Pelvic ultrasound, Quantitative hCG, Histology of evacuated tissue]
treatments: [surgery, observation]
