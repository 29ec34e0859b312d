# Model-written; not reviewed by a clinician.
name: Non-cardiac chest pain
synonyms: [Atypical chest pain, Noncardiac chest pain, Nonspecific chest pain]
icd10cm: R07.89
urgency: routine
by_exclusion: true
department: general_practice
implies: chest_pain
summary: >-
  Chest pain comes and goes without relation to effort. Examination, ECG, troponin and the chest film are normal, and so
  is a stress test.
per_100k: 150
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.55
course: [hours, days, weeks]
findings:
  chest_pain: 0.98
  sharp_chest_pain: 0.4
  ecg.normal: 0.6
  episodic_symptoms: 0.45
  anxiety: 0.28
  exertional_chest_pain: 0.08
  raised_troponin: 0.01
  st_elevation: 0.01
  positive_stress_test: 0.02
  hypoxaemia: 0.01
  fever: 0.01
settled_by: [ECG and serial troponin, Stress test]
treatments: [observation]
