# Model-written; not reviewed by a clinician.
name: Acute mountain sickness
synonyms: [Mountain sickness]
icd10cm: T70.29XA
urgency: urgent
department: emergency
summary: >-
  Six to 24 hours after rapid ascent above 2,500 meters, a traveler has a throbbing headache with nausea, loss of
  appetite, fatigue, dizziness and poor sleep. Breathing and pulse are a little fast, with mild respiratory alkalosis.
  The lungs are clear, gait and mental status are normal, and symptoms ease with rest or descent.
per_100k: 4
age: {newborn: 0, infant: 0.02, child: 0.3, teen: 0.7, young: 1, middle: 0.8, old: 0.3}
female_share: 0.45
course: [hours, days]
findings:
  high_altitude: 0.95
  outdoor_exposure: 0.4
  headache: 0.95
  nausea: 0.6
  vomiting: 0.25
  appetite_loss: 0.45
  fatigue: 0.7
  dizziness: 0.55
  insomnia: 0.5
  exertional_dyspnoea: 0.35
  tachycardia: 0.35
  hypocapnia: 0.25
  hypoxaemia: 0.3
  ataxia: 0.01
  confusion: 0.02
  crackles: 0.02
  fever: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication, supportive]
