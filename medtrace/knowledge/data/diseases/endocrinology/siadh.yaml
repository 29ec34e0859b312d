# Model-written; not reviewed by a clinician.
name: Syndrome of inappropriate antidiuretic hormone secretion
synonyms: [SIADH, Syndrome of inappropriate ADH secretion, Syndrome of inappropriate antidiuresis,
  Syndrome of inappropriate antidiuretic hormone, Inappropriate ADH secretion]
icd10cm: E22.2
urgency: urgent
department: endocrinology
summary: >-
  An older patient with small cell lung cancer, pneumonia or brain injury, or taking an SSRI or carbamazepine, has
  nausea, headache, lethargy, confusion or seizures. Volume status is normal, with moist mucous membranes and no edema.
  Serum sodium, osmolality and uric acid are low while urine is inappropriately concentrated with sodium above 40.
  Thyroid, adrenal and kidney function are normal.
per_100k: 25
age: {newborn: 0.02, infant: 0.04, child: 0.04, teen: 0.04, young: 0.15, middle: 0.55, old: 1}
female_share: 0.52
course: [days, weeks]
findings:
  hyponatraemia: 0.99
  severe_hyponatraemia: 0.62
  low_serum_osmolality: 0.85
  concentrated_urine: 0.8
  raised_urine_sodium: 0.72
  euvolaemia: 0.45
  low_uric_acid: 0.25
  confusion: 0.58
  nausea: 0.42
  headache: 0.32
  fatigue: 0.48
  seizure: 0.14
  smoking: 0.42
  cxr.mass: 0.22
  cough: 0.25
  ssri: 0.18
  carbamazepine: 0.1
  head_injury: 0.1
  raised_adh: 0.15
  peripheral_oedema: 0.02
  dehydration: 0.02
  dilute_urine: 0.01
  hyperkalaemia: 0.02
  raised_creatinine: 0.03
  coma: 0.04
  ataxia: 0.1
settled_by: [Serum and urine osmolality with urine sodium, TSH and cortisol]
treatments: [lifestyle, medication]
