# Model-written; not reviewed by a clinician.
name: Secondary polycythaemia
synonyms: [Secondary polycythemia, Secondary erythrocytosis, Hypoxic polycythemia, Reactive polycythemia,
  Erythropoietin-induced polycythemia]
icd10cm: D75.1
urgency: routine
department: haematology
summary: >-
  A smoker or a person with chronic lung disease, sleep apnea, high-altitude residence, testosterone use or a renal or
  liver tumor has headache, fatigue and a ruddy complexion. Hemoglobin and hematocrit are high while white cells,
  platelets and spleen size are normal. Erythropoietin is raised, oxygen saturation is often low, and JAK2 testing is
  negative.
per_100k: 15
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.05, young: 0.4, middle: 1, old: 0.9}
female_share: 0.25
course: [months]
findings:
  raised_haemoglobin: 0.99
  raised_erythropoietin: 0.78
  smoking: 0.55
  known_copd: 0.3
  sleep_apnoea: 0.25
  hypoxaemia: 0.45
  plethora: 0.45
  headache: 0.35
  fatigue: 0.4
  obesity: 0.35
  anabolic_steroid: 0.12
  renal_mass: 0.06
  dyspnoea: 0.35
  splenomegaly: 0.02
  thrombocytosis: 0.03
  jak2_mutation: 0.01
  low_erythropoietin: 0.02
  aquagenic_pruritus: 0.02
settled_by: [Erythropoietin level, Oxygen saturation, JAK2 mutation test]
treatments: [lifestyle, supportive]
