# Model-written; not reviewed by a clinician.
name: Polymorphic eruption of pregnancy
synonyms: [Pruritic urticarial papules and plaques of pregnancy, PUPPP]
icd10cm: O26.86
urgency: routine
department: obstetrics
summary: >-
  A woman late in her first pregnancy, often with twins or large weight gain, has an intensely itchy rash that starts in
  the abdominal stretch marks and spares the skin around the umbilicus. Red urticarial papules and plaques spread to the
  thighs and buttocks, sparing the face, palms and soles. Bile acids and liver tests are normal.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.05, old: 0}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  pregnancy: 0.92
  late_pregnancy: 0.85
  itching: 0.98
  rash: 0.98
  rash_in_striae: 0.7
  papules: 0.85
  skin_plaques: 0.6
  urticaria: 0.5
  skin_erythema: 0.75
  truncal_rash: 0.85
  leg_rash: 0.45
  nulliparity: 0.5
  multiple_gestation: 0.12
  postpartum: 0.1
  vesicles: 0.12
  tense_bullae: 0.01
  raised_bile_acids: 0.02
  palm_sole_itching: 0.03
settled_by: [Clinical diagnosis, Serum bile acids]
treatments: [medication, supportive]
