# Model-written; not reviewed by a clinician.
name: Tumour lysis syndrome
synonyms: [Tumor lysis syndrome, TLS, Acute tumor lysis syndrome]
icd10cm: E88.3
urgency: emergency
department: oncology
summary: >-
  One to three days after starting chemotherapy for acute leukemia or a bulky high-grade lymphoma, a patient develops
  nausea, vomiting, lethargy, cramps or tetany, palpitations and falling urine output. Uric acid, potassium, phosphate,
  LDH and creatinine are high and calcium is low. The ECG may show peaked T waves, and the urine contains urate
  crystals.
per_100k: 2
age: {newborn: 0, infant: 0.1, child: 0.7, teen: 0.6, young: 0.6, middle: 0.9, old: 1}
female_share: 0.4
course: [hours, days]
findings:
  chemotherapy: 0.92
  cancer: 0.95
  hyperuricaemia: 0.95
  hyperkalaemia: 0.82
  hyperphosphataemia: 0.88
  hypocalcaemia: 0.75
  raised_creatinine: 0.85
  raised_ldh: 0.88
  oliguria: 0.55
  nausea: 0.55
  vomiting: 0.42
  muscle_cramps: 0.3
  fatigue: 0.45
  peaked_t_waves: 0.3
  urine_urate_crystals: 0.3
  flank_pain: 0.15
  seizure: 0.07
  hypercalcaemia: 0.01
settled_by: ["Uric acid, potassium, phosphate, calcium and creatinine", ECG]
treatments: [medication, supportive]
