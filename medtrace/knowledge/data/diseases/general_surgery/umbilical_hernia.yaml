# Model-written; not reviewed by a clinician.
name: Umbilical hernia
synonyms: [Paraumbilical hernia]
icd10cm: K42.9
urgency: routine
department: general_surgery
summary: >-
  An infant, or an adult with obesity, ascites or several pregnancies, has a soft, skin-covered bulge at the navel that
  enlarges with crying, coughing or straining. It is painless and easily reduced through a small fascial ring. Feeding
  and bowel movements are normal and the overlying skin is healthy.
per_100k: 60
age: {newborn: 0.7, infant: 1, child: 0.25, teen: 0.03, young: 0.15, middle: 0.25, old: 0.2}
female_share: 0.5
course: [weeks, months, years]
findings:
  umbilical_bulge: 0.97
  reducible_lump: 0.82
  cough_impulse: 0.62
  obesity: 0.22
  ascites: 0.06
  prematurity: 0.12
  periumbilical_pain: 0.14
  incisional_bulge: 0.12
  vomiting: 0.02
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [observation, surgery]
