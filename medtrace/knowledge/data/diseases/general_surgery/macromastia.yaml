# Model-written; not reviewed by a clinician.
name: Macromastia
synonyms: [Breast hypertrophy, Mammary hypertrophy, Gigantomastia]
icd10cm: N62
urgency: routine
department: general_surgery
summary: >-
  Large, heavy breasts cause neck, shoulder and back pain, grooves from the straps and a rash beneath them. Reduction is
  requested.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.7, old: 0.35}
female_share: 1
only: {sex: F}
course: [years]
findings:
  back_pain: 0.78
  neck_pain: 0.72
  shoulder_pain: 0.68
  intertriginous_rash: 0.45
  obesity: 0.5
  breast_pain: 0.3
  breast_lump: 0.02
settled_by: [Examination]
treatments: [surgery]
