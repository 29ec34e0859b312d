# Model-written; not reviewed by a clinician.
name: Cardiomyopathy
synonyms: [Nonischaemic cardiomyopathy]
icd10cm: I42.9
urgency: urgent
department: cardiology
term: known_cardiomyopathy
summary: >-
  There is breathlessness on exertion, fatigue or edema, and echocardiography shows a weak or abnormal ventricle.
  Follow-up concerns drugs and a defibrillator.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.38
course: [weeks, months, years]
findings:
  exertional_dyspnoea: 0.65
  fatigue: 0.5
  reduced_ejection_fraction: 0.8
  peripheral_oedema: 0.38
  known_heart_failure: 0.55
  cxr.cardiomegaly: 0.5
  cardiac_device: 0.25
  palpitations: 0.22
  fever: 0.01
settled_by: [Echocardiography, Coronary angiography, Cardiac MRI]
treatments: [medication, interventional]
