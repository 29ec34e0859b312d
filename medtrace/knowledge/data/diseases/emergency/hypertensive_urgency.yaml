# Model-written; not reviewed by a clinician.
name: Hypertensive urgency
synonyms: [Severe asymptomatic hypertension]
icd10cm: I16.0
urgency: urgent
department: emergency
is_a: essential_hypertension
summary: >-
  Blood pressure is above 180/120, often after missed tablets, with at most a mild headache. There is no chest pain,
  breathlessness, confusion or papilledema, and creatinine and troponin are normal.
per_100k: 100
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.55
course: [hours, days]
findings:
  severe_hypertension: 0.96
  hypertension: 0.88
  missed_medication: 0.45
  headache: 0.45
  dizziness: 0.22
  confusion: 0.01
  papilloedema: 0.01
  raised_troponin: 0.02
  chest_pain: 0.05
settled_by: [Repeated blood pressure, 'ECG, creatinine and urinalysis']
treatments: [medication, lifestyle]
