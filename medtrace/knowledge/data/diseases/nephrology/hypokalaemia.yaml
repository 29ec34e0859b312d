# Model-written; not reviewed by a clinician.
name: Hypokalaemia
synonyms: [Hypokalemia, Potassium deficiency, Diuretic-induced hypokalemia, Hypopotassemia]
icd10cm: E87.6
urgency: urgent
department: nephrology
term: hypokalaemia
summary: >-
  A patient taking a loop or thiazide diuretic, or with vomiting, diarrhea or laxative use, has fatigue, muscle cramps,
  leg weakness, constipation and palpitations. Reflexes and bowel sounds are reduced, and sensation is normal. Potassium
  is low, often with low magnesium and raised bicarbonate. The ECG shows flat T waves, ST depression, prominent U waves,
  a long QT interval and ectopic beats.
per_100k: 50
age: {newborn: 0.03, infant: 0.05, child: 0.05, teen: 0.2, young: 0.4, middle: 0.7, old: 1}
female_share: 0.62
course: [days, weeks]
findings:
  hypokalaemia: 0.98
  severe_hypokalaemia: 0.55
  diuretic: 0.5
  vomiting: 0.25
  diarrhoea: 0.25
  laxative: 0.08
  muscle_weakness: 0.55
  fatigue: 0.6
  muscle_cramps: 0.45
  palpitations: 0.25
  constipation: 0.2
  hyporeflexia: 0.3
  u_waves: 0.45
  flat_t_waves: 0.4
  st_depression: 0.2
  prolonged_qt: 0.2
  ecg.premature_ventricular_complexes: 0.2
  raised_bicarbonate: 0.35
  hypomagnesaemia: 0.3
  peaked_t_waves: 0.01
  fever: 0.03
  flaccid_weakness: 0.08
settled_by: [Serum potassium and magnesium, ECG]
treatments: [medication]
