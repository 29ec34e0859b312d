# Model-written; not reviewed by a clinician.
name: Chronic myeloid leukaemia
synonyms: [Chronic myeloid leukemia, Chronic myelogenous leukemia, CML, Chronic myelocytic leukemia,
  Chronic granulocytic leukemia]
icd10cm: C92.10
urgency: urgent
department: haematology
is_a: leukaemia
summary: >-
  A middle-aged adult has months of fatigue, night sweats, weight loss, early satiety and left upper quadrant fullness,
  with a large spleen. The white count is often above 100,000, with neutrophils, bands, metamyelocytes, myelocytes,
  basophils and eosinophils and few blasts. Platelets are high and leukocyte alkaline phosphatase is low. Testing shows
  the Philadelphia chromosome, t(9;22), with BCR-ABL1.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.06, young: 0.35, middle: 0.9, old: 1}
female_share: 0.42
course: [weeks, months]
findings:
  marked_leucocytosis: 0.96
  extreme_leucocytosis: 0.82
  immature_granulocytes: 0.9
  basophilia: 0.78
  neutrophilia: 0.8
  left_shift: 0.65
  eosinophilia: 0.4
  philadelphia_chromosome: 0.97
  low_lap_score: 0.85
  splenomegaly: 0.78
  massive_splenomegaly: 0.3
  fatigue: 0.72
  weight_loss: 0.42
  night_sweats: 0.38
  early_satiety: 0.32
  luq_pain: 0.28
  thrombocytosis: 0.48
  low_haemoglobin: 0.62
  hypercellular_marrow: 0.9
  hyperuricaemia: 0.35
  blasts: 0.2
  promyelocytes: 0.25
  lymphadenopathy: 0.06
  auer_rods: 0.01
  bone_pain: 0.14
settled_by: [BCR-ABL1 PCR or karyotype, Blood film]
treatments: [medication, chemotherapy]
