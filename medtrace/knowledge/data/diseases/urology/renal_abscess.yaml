# Model-written; not reviewed by a clinician.
name: Renal abscess
synonyms: [Perinephric abscess, Kidney abscess, Renal carbuncle, Perirenal abscess]
icd10cm: N15.1
urgency: urgent
department: urology
summary: >-
  A diabetic patient, or one with stones, has fever, chills and flank pain that persist after several days of
  appropriate antibiotics for a kidney infection, with sweats and weight loss. There is costovertebral angle tenderness
  and sometimes a flank mass. Leukocytosis is marked, and the urine may be normal. CT shows a rim-enhancing fluid
  collection, sometimes with gas, within or around the kidney.
per_100k: 2
age: {newborn: 0.02, infant: 0.08, child: 0.15, teen: 0.25, young: 0.7, middle: 1, old: 0.9}
female_share: 0.65
course: [days, weeks]
findings:
  fever: 0.9
  fever_despite_antibiotics: 0.52
  chills: 0.52
  flank_pain: 0.82
  cva_tenderness: 0.78
  flank_mass: 0.2
  dysuria: 0.3
  vomiting: 0.28
  weight_loss: 0.2
  diabetes: 0.45
  urinary_stone: 0.28
  leucocytosis: 0.88
  raised_crp: 0.95
  pyuria: 0.68
  positive_urine_culture: 0.58
  renal_collection: 0.93
  perinephric_stranding: 0.55
settled_by: [Contrast CT of the kidneys]
treatments: [antibiotics, interventional]
