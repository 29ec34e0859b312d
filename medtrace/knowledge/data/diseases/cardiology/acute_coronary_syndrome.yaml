# Model-written; not reviewed by a clinician.
name: Acute coronary syndrome
synonyms: [ACS]
icd10cm: I24.9
urgency: emergency
department: cardiology
implies: known_coronary_disease
summary: >-
  An adult with vascular risk factors has pressing central chest pain at rest, spreading to the arm or jaw, with
  sweating, nausea or breathlessness. Serial ECGs and troponins have yet to tell infarction from unstable angina.
per_100k: 30
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.38
course: [hours, days]
findings:
  chest_pain: 0.92
  pressure_chest_pain: 0.62
  rest_chest_pain: 0.55
  radiation_to_arm_or_jaw: 0.45
  dyspnoea: 0.45
  sweating: 0.38
  nausea: 0.28
  st_depression: 0.3
  raised_troponin: 0.5
  hypertension: 0.62
  smoking: 0.42
  known_coronary_disease: 0.35
  pleuritic_chest_pain: 0.04
settled_by: [ECG, Serial troponin, Coronary angiography]
treatments: [medication, interventional]
