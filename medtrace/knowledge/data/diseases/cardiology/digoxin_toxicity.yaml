# Model-written; not reviewed by a clinician.
name: Digoxin toxicity
synonyms: [Digitalis toxicity, Digoxin poisoning, Digoxin overdose, Digitalis intoxication, Cardiac glycoside poisoning]
icd10cm: T46.0X1A
urgency: emergency
department: cardiology
summary: >-
  An older adult taking digoxin for atrial fibrillation or heart failure, with worsening kidney function, diuretics or a
  new interacting drug, develops anorexia, nausea, vomiting, abdominal pain, weakness and confusion. Vision is blurred
  with yellow-green halos. The pulse is slow or irregular. The ECG shows scooped ST segments, premature ventricular
  beats, atrioventricular block or atrial tachycardia with block. Potassium may be high and the digoxin level is raised.
per_100k: 3
age: {newborn: 0.01, infant: 0.03, child: 0.03, teen: 0.02, young: 0.04, middle: 0.2, old: 1}
female_share: 0.6
course: [hours, days, weeks]
findings:
  digoxin: 0.88
  ecg.atrial_fibrillation: 0.55
  known_heart_failure: 0.6
  diuretic: 0.45
  amiodarone: 0.12
  new_medication: 0.25
  nausea: 0.7
  vomiting: 0.55
  appetite_loss: 0.5
  abdominal_pain: 0.25
  diarrhoea: 0.15
  fatigue: 0.5
  confusion: 0.4
  xanthopsia: 0.35
  blurred_vision: 0.35
  halos: 0.2
  bradycardia: 0.55
  palpitations: 0.2
  scooped_st: 0.35
  ecg.premature_ventricular_complexes: 0.35
  high_grade_av_block: 0.25
  bidirectional_vt: 0.12
  hyperkalaemia: 0.35
  raised_creatinine: 0.55
  raised_digoxin_level: 0.6
  fever: 0.02
settled_by: [Serum digoxin level, ECG, Potassium and creatinine]
treatments: [medication, supportive]
