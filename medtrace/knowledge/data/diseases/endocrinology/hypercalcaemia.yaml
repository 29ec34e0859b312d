# Model-written; not reviewed by a clinician.
name: Hypercalcaemia
synonyms: [Hypercalcemia, Hypercalcemia of malignancy, Humoral hypercalcemia of malignancy, Hypercalcemic crisis,
  Malignant hypercalcemia]
icd10cm: E83.52
urgency: urgent
department: endocrinology
term: hypercalcaemia
summary: >-
  An older adult, often with squamous lung, breast or kidney cancer or myeloma, has fatigue, anorexia, nausea,
  constipation, abdominal and bone pain, thirst and polyuria, then confusion and drowsiness. There is dehydration and
  weakness with reduced reflexes. Calcium is markedly raised with rising creatinine and a short QT interval; in
  malignancy parathyroid hormone is suppressed and PTH-related peptide is often raised.
per_100k: 25
age: {newborn: 0.02, infant: 0.02, child: 0.01, teen: 0.02, young: 0.1, middle: 0.6, old: 1}
female_share: 0.55
course: [days, weeks]
findings:
  hypercalcaemia: 0.98
  severe_hypercalcaemia: 0.5
  cancer: 0.5
  smoking: 0.4
  thiazide: 0.12
  fatigue: 0.65
  confusion: 0.5
  constipation: 0.55
  nausea: 0.45
  vomiting: 0.3
  appetite_loss: 0.4
  abdominal_pain: 0.35
  polyuria: 0.45
  polydipsia: 0.35
  bone_pain: 0.3
  dehydration: 0.45
  muscle_weakness: 0.25
  weight_loss: 0.35
  short_qt: 0.25
  raised_creatinine: 0.45
  low_pth: 0.45
  raised_pthrp: 0.25
  lytic_bone_lesion: 0.15
  diarrhoea: 0.02
  reduced_consciousness: 0.14
settled_by: [Corrected calcium, "PTH, PTH-related peptide and vitamin D"]
treatments: [medication, supportive]
