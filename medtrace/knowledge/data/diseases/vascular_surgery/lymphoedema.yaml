# Model-written; not reviewed by a clinician.
name: Lymphoedema
synonyms: [Lymphedema, Secondary lymphedema, Primary lymphedema, Postmastectomy lymphedema, Milroy disease,
  Hereditary lymphedema]
icd10cm: I89.0
urgency: routine
department: vascular_surgery
summary: >-
  Months or years after lymph node dissection or radiation for cancer, or from adolescence, one arm or leg becomes
  painlessly swollen and heavy. The swelling involves the hand or foot, pits at first and later is firm and nonpitting,
  and improves little with elevation. The skin thickens and cannot be pinched at the base of the second toe. Cellulitis
  recurs. Venous ultrasound is normal.
per_100k: 50
age: {newborn: 0.05, infant: 0.02, child: 0.02, teen: 0.08, young: 0.2, middle: 0.8, old: 1}
female_share: 0.78
course: [months, years]
findings:
  nonpitting_oedema: 0.7
  arm_swelling: 0.48
  peripheral_oedema: 0.5
  calf_swelling: 0.25
  node_dissection: 0.55
  radiotherapy: 0.42
  cancer: 0.62
  dx.breast_cancer: 0.42
  skin_thickening: 0.45
  leg_heaviness: 0.3
  peau_d_orange: 0.15
  verrucous_lesion: 0.1
  dx.cellulitis: 0.22
  obesity: 0.42
  noncompressible_vein: 0.01
  raised_jugular_venous_pressure: 0.01
  fever: 0.03
  dyspnoea: 0.03
settled_by: [Clinical diagnosis, Lymphoscintigraphy, Venous ultrasound]
treatments: [physiotherapy, supportive]
