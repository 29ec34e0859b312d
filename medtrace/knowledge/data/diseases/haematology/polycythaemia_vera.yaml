# Model-written; not reviewed by a clinician.
name: Polycythaemia vera
synonyms: [Polycythemia vera, Polycythemia rubra vera, Primary polycythemia, Vaquez disease, Primary erythrocytosis]
icd10cm: D45
urgency: routine
department: haematology
summary: >-
  An adult over fifty has headache, dizziness, blurred vision, itching after hot showers and burning red hands or feet,
  or presents with thrombosis or gout. The face is ruddy, blood pressure is high and the spleen is enlarged. Hemoglobin
  and hematocrit are high, usually with raised white cells and platelets. Erythropoietin is low, oxygen saturation
  normal and JAK2 V617F present.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.12, middle: 0.75, old: 1}
female_share: 0.44
course: [months]
findings:
  raised_haemoglobin: 0.99
  jak2_mutation: 0.96
  low_erythropoietin: 0.86
  aquagenic_pruritus: 0.48
  itching: 0.58
  plethora: 0.62
  splenomegaly: 0.58
  headache: 0.52
  dizziness: 0.38
  thrombocytosis: 0.62
  leucocytosis: 0.58
  erythromelalgia: 0.22
  blurred_vision: 0.22
  fatigue: 0.5
  raised_blood_pressure: 0.5
  hyperuricaemia: 0.35
  venous_thromboembolism: 0.12
  hypercellular_marrow: 0.8
  raised_erythropoietin: 0.01
  hypoxaemia: 0.03
  gum_bleeding: 0.08
  weight_loss: 0.14
settled_by: [JAK2 mutation test, Erythropoietin level]
treatments: [interventional, medication]
