# Model-written; not reviewed by a clinician.
name: Renal infarction
synonyms: [Renal artery embolism, Renal infarct, Renal artery thrombosis, Kidney infarction]
icd10cm: N28.0
urgency: emergency
department: nephrology
summary: >-
  A patient with atrial fibrillation, endocarditis or a recent heart attack who is not anticoagulated has sudden,
  constant flank or upper abdominal pain with nausea, vomiting, low fever and a rise in blood pressure. There is flank
  tenderness, hematuria, leukocytosis and a markedly raised lactate dehydrogenase with near-normal transaminases.
  Noncontrast CT shows no stone; contrast CT shows a wedge-shaped perfusion defect in the kidney.
per_100k: 1.5
age: {newborn: 0.01, infant: 0, child: 0.01, teen: 0.03, young: 0.25, middle: 0.7, old: 1}
female_share: 0.42
course: [hours, days]
findings:
  flank_pain: 0.85
  abdominal_pain: 0.52
  sudden_onset: 0.68
  nausea: 0.52
  vomiting: 0.38
  fever: 0.28
  cva_tenderness: 0.58
  raised_blood_pressure: 0.55
  ecg.atrial_fibrillation: 0.48
  irregularly_irregular_pulse: 0.38
  haematuria: 0.55
  raised_ldh: 0.9
  leucocytosis: 0.68
  raised_creatinine: 0.38
  renal_perfusion_defect: 0.93
  urinary_stone: 0.02
  hydronephrosis: 0.01
settled_by: [Contrast CT of the abdomen, Lactate dehydrogenase]
treatments: [medication, interventional]
