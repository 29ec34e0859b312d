# Model-written; not reviewed by a clinician.
name: Euthyroid sick syndrome
synonyms: [Nonthyroidal illness syndrome, Sick euthyroid syndrome, Low T3 syndrome]
icd10cm: E07.81
urgency: routine
department: endocrinology
summary: >-
  A patient in intensive care with sepsis, major surgery, trauma or starvation, and no previous thyroid disease, has
  abnormal thyroid tests. The thyroid is normal on examination. Total and free T3 are low and reverse T3 is raised,
  while T4 and TSH are normal or slightly low. Antibodies are negative and values return to normal with recovery.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.5
course: [days, weeks]
findings:
  low_t3: 0.96
  raised_reverse_t3: 0.58
  low_t4: 0.35
  low_tsh: 0.28
  intensive_care_stay: 0.62
  critical_illness: 0.45
  sepsis: 0.42
  ventilated: 0.32
  recent_surgery: 0.22
  fatigue: 0.42
  goitre: 0.02
  raised_tsh: 0.06
  tpo_antibody: 0.03
settled_by: ["Thyroid tests with reverse T3, repeated after recovery"]
treatments: [observation]
