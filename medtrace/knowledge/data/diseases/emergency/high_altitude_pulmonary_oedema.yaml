# Model-written; not reviewed by a clinician.
name: High-altitude pulmonary oedema
synonyms: [High-altitude pulmonary edema, HAPE]
icd10cm: T70.29XA
urgency: emergency
department: emergency
summary: >-
  Two to four days after rapid ascent to high altitude, a fit climber or skier has falling exercise tolerance and dry
  cough, then breathlessness at rest with pink frothy sputum. There is tachycardia, tachypnea, cyanosis, low-grade
  fever, crackles and marked hypoxemia that improves quickly with oxygen. Chest radiograph shows patchy alveolar
  infiltrates with a normal heart size.
per_100k: 0.3
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 0.8, young: 1, middle: 0.7, old: 0.2}
female_share: 0.25
course: [hours, days]
findings:
  high_altitude: 0.96
  dyspnoea: 0.96
  rest_dyspnoea: 0.55
  cough: 0.8
  frothy_sputum: 0.3
  exercise_intolerance: 0.45
  fatigue: 0.55
  headache: 0.45
  tachycardia: 0.8
  tachypnoea: 0.8
  hypoxaemia: 0.92
  cyanosis: 0.35
  crackles: 0.85
  fever: 0.25
  bilateral_infiltrates: 0.5
  cxr.edema: 0.5
  cxr.cardiomegaly: 0.02
  peripheral_oedema: 0.04
  raised_pulmonary_pressure: 0.9
settled_by: [Pulse oximetry, Chest radiograph]
treatments: [supportive, medication]
