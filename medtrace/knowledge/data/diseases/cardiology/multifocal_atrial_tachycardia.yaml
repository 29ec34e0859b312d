# Model-written; not reviewed by a clinician.
name: Multifocal atrial tachycardia
synonyms: [Chaotic atrial tachycardia]
icd10cm: I47.19
urgency: urgent
department: cardiology
summary: >-
  An elderly patient with an exacerbation of COPD, often hypoxemic or taking theophylline, has a rapid irregularly
  irregular pulse with breathlessness and wheeze. Potassium or magnesium may be low. ECG shows a narrow-complex rhythm
  above 100 per minute with at least three different P wave shapes and varying PR and RR intervals.
per_100k: 4
age: {newborn: 0.01, infant: 0.02, child: 0, teen: 0, young: 0.01, middle: 0.2, old: 1}
female_share: 0.45
course: [hours, days]
findings:
  multiform_p_waves: 0.95
  tachycardia: 0.97
  irregularly_irregular_pulse: 0.75
  known_copd: 0.7
  smoking: 0.7
  dyspnoea: 0.8
  wheeze: 0.45
  cough: 0.45
  hypoxaemia: 0.6
  hypercapnia: 0.3
  palpitations: 0.35
  narrow_complex_tachycardia: 0.5
  theophylline: 0.12
  beta_agonist: 0.45
  hypokalaemia: 0.2
  hypomagnesaemia: 0.2
  absent_p_waves: 0.02
  flutter_waves: 0.01
settled_by: [ECG]
treatments: [medication, supportive]
