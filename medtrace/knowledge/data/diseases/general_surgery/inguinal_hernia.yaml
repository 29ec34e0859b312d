# Model-written; not reviewed by a clinician.
name: Inguinal hernia
synonyms: [Indirect inguinal hernia, Direct inguinal hernia, Reducible inguinal hernia]
icd10cm: K40.90
urgency: routine
department: general_surgery
summary: >-
  A man who lifts heavy loads or coughs chronically, or a male infant, has a soft groin bulge that appears on standing,
  straining or crying and disappears on lying down, with a dragging discomfort. It lies above the inguinal ligament, may
  extend into the scrotum, has a cough impulse, is reducible and does not transilluminate.
per_100k: 200
age: {newborn: 0.4, infant: 0.6, child: 0.25, teen: 0.12, young: 0.35, middle: 0.7, old: 1}
female_share: 0.1
course: [weeks, months, years]
findings:
  groin_lump: 0.93
  cough_impulse: 0.75
  reducible_lump: 0.72
  above_inguinal_ligament: 0.55
  groin_pain: 0.48
  scrotal_swelling: 0.28
  physical_strain: 0.32
  chronic_cough: 0.1
  constipation: 0.12
  transilluminates: 0.02
  fever: 0.01
  vomiting: 0.02
  below_inguinal_ligament: 0.01
settled_by: [Clinical diagnosis, Groin ultrasound]
treatments: [surgery, observation]
