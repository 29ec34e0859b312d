# Model-written; not reviewed by a clinician.
name: Leukaemoid reaction
synonyms: [Leukemoid reaction, Myeloid leukemoid reaction]
icd10cm: D72.823
urgency: urgent
department: haematology
implies: marked_leucocytosis
summary: >-
  A patient with severe pneumonia, colitis, an abscess or another major stress has fever and a white count near or above
  50,000, mostly mature neutrophils and bands with a few metamyelocytes. Neutrophils show toxic granulation and Dohle
  bodies, and leukocyte alkaline phosphatase is high. Basophils and spleen size are normal, and the count falls as the
  illness resolves.
per_100k: 4
age: {newborn: 0.3, infant: 0.3, child: 0.3, teen: 0.2, young: 0.4, middle: 0.8, old: 1}
female_share: 0.5
course: [days]
findings:
  marked_leucocytosis: 0.97
  extreme_leucocytosis: 0.55
  neutrophilia: 0.92
  left_shift: 0.85
  toxic_granulation: 0.65
  high_lap_score: 0.88
  immature_granulocytes: 0.5
  fever: 0.8
  raised_crp: 0.85
  tachycardia: 0.6
  cough: 0.35
  sepsis: 0.3
  basophilia: 0.02
  splenomegaly: 0.05
  philadelphia_chromosome: 0.01
  low_lap_score: 0.01
  blasts: 0.03
settled_by: [Blood film, BCR-ABL1 test]
treatments: [antibiotics, observation]
