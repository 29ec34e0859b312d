# Model-written; not reviewed by a clinician.
name: Pure red cell aplasia
synonyms: [Acquired pure red cell aplasia, PRCA, Erythroblastopenia, Transient erythroblastopenia of childhood]
icd10cm: D60.9
urgency: urgent
department: haematology
is_a: anaemia
summary: >-
  An adult with thymoma, myasthenia gravis, lymphocytic leukemia or persistent parvovirus infection, or a toddler after
  a viral illness, develops progressive fatigue and pallor. There is a severe normocytic anemia with almost no
  reticulocytes, while white cells and platelets are normal. The marrow is normally cellular but lacks erythroid
  precursors. Chest imaging may show an anterior mediastinal mass.
per_100k: 0.5
age: {newborn: 0, infant: 0.3, child: 0.5, teen: 0.1, young: 0.4, middle: 0.9, old: 1}
female_share: 0.52
course: [weeks, months]
findings:
  low_haemoglobin: 0.99
  severe_anaemia: 0.6
  normocytic_anaemia: 0.8
  low_reticulocytes: 0.97
  absent_erythroid_precursors: 0.92
  fatigue: 0.9
  pallor: 0.85
  exertional_dyspnoea: 0.5
  anterior_mediastinal_mass: 0.2
  dx.thymoma: 0.15
  dx.myasthenia_gravis: 0.08
  parvovirus_test: 0.15
  raised_erythropoietin: 0.6
  thrombocytopenia: 0.03
  leucopenia: 0.03
  jaundice: 0.02
settled_by: [Bone marrow examination, Reticulocyte count, Chest CT and parvovirus PCR]
treatments: [immunotherapy, supportive]
