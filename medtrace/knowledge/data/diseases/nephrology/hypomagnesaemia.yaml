# Model-written; not reviewed by a clinician.
name: Hypomagnesaemia
synonyms: [Hypomagnesemia, Magnesium deficiency]
icd10cm: E83.42
urgency: urgent
department: nephrology
term: hypomagnesaemia
summary: >-
  A patient with alcohol dependence, chronic diarrhea, or long use of a proton pump inhibitor, diuretic or cisplatin has
  weakness, cramps, tremor, tingling and palpitations, sometimes tetany or seizures. Reflexes are brisk and Chvostek
  sign may be present. Magnesium is low, with hypokalemia and hypocalcemia that resist replacement. The ECG shows a long
  QT interval or torsades de pointes.
per_100k: 12
age: {newborn: 0.1, infant: 0.03, child: 0.03, teen: 0.08, young: 0.3, middle: 0.8, old: 1}
female_share: 0.5
course: [days, weeks]
findings:
  hypomagnesaemia: 0.92
  hypokalaemia: 0.6
  hypocalcaemia: 0.55
  alcohol_excess: 0.4
  ppi: 0.3
  diuretic: 0.3
  platinum_drug: 0.06
  diarrhoea: 0.3
  muscle_cramps: 0.5
  tremor: 0.35
  muscle_weakness: 0.35
  paraesthesia: 0.3
  tetany: 0.2
  chvostek_sign: 0.18
  hyperreflexia: 0.3
  seizure: 0.1
  palpitations: 0.2
  prolonged_qt: 0.35
  torsades_de_pointes: 0.07
  low_pth: 0.15
settled_by: ["Serum magnesium, potassium and calcium", ECG]
treatments: [medication]
