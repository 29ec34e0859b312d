# Model-written; not reviewed by a clinician.
name: Riedel thyroiditis
synonyms: [Fibrous thyroiditis, Riedel struma, Invasive fibrous thyroiditis]
icd10cm: E06.5
urgency: routine
department: endocrinology
implies: known_thyroiditis
summary: >-
  A middle-aged woman has a slowly growing, painless, rock-hard goiter fixed to the surrounding tissues, causing neck
  pressure, difficulty swallowing, hoarseness or breathlessness. There is no lymphadenopathy. She is euthyroid or
  hypothyroid and may have retroperitoneal fibrosis or raised IgG4. Biopsy shows dense fibrous tissue with inflammatory
  cells extending beyond the capsule, with no malignant cells.
per_100k: 0.08
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.8
course: [months, years]
findings:
  hard_thyroid: 0.92
  goitre: 0.85
  neck_mass: 0.55
  dysphagia: 0.58
  hoarseness: 0.42
  dyspnoea: 0.38
  stridor: 0.12
  raised_tsh: 0.38
  fatigue: 0.35
  tpo_antibody: 0.35
  raised_igg4: 0.3
  thyroid_fibrosis: 0.8
  hypocalcaemia: 0.1
  tender_thyroid: 0.04
  cervical_lymphadenopathy: 0.03
settled_by: [Open thyroid biopsy]
treatments: [medication, surgery]
