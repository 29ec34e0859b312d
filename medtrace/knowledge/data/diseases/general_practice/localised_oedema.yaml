# Model-written; not reviewed by a clinician.
name: Localised oedema
synonyms: [Localized edema, Dependent edema, Dependent oedema, Gravitational edema, Benign peripheral edema,
  Drug-induced peripheral edema]
icd10cm: R60.0
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  An adult who sits or stands for long periods, is overweight or pregnant, or recently started amlodipine, a steroid or
  an anti-inflammatory notices painless swelling of both ankles and feet that is worse by evening and better after lying
  down. There is soft pitting edema and slight weight gain, with normal jugular pressure, clear lungs and normal kidney,
  liver and urine tests.
per_100k: 400
age: {newborn: 0, infant: 0.01, child: 0.02, teen: 0.05, young: 0.3, middle: 0.7, old: 1}
female_share: 0.66
course: [days, weeks]
findings:
  peripheral_oedema: 0.97
  dependent_swelling: 0.6
  weight_gain: 0.35
  leg_heaviness: 0.3
  calcium_channel_blocker: 0.28
  nsaid: 0.12
  corticosteroid: 0.1
  gabapentinoid: 0.06
  new_medication: 0.2
  obesity: 0.42
  sedentary_lifestyle: 0.28
  immobility: 0.12
  long_journey: 0.08
  pregnancy: 0.07
  foot_pain: 0.15
  ankle_pain: 0.12
  dyspnoea: 0.03
  orthopnoea: 0.01
  raised_jugular_venous_pressure: 0.01
  crackles: 0.01
  heavy_proteinuria: 0.005
  raised_natriuretic_peptide: 0.04
  fever: 0.01
settled_by: [Clinical diagnosis, "Urinalysis, albumin, creatinine and natriuretic peptide"]
treatments: [lifestyle, supportive]
