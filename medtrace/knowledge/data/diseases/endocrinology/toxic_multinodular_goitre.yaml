# Model-written; not reviewed by a clinician.
name: Toxic multinodular goitre
synonyms: [Toxic multinodular goiter, Plummer disease, Toxic nodular goiter]
icd10cm: E05.20
urgency: routine
department: endocrinology
is_a: hyperthyroidism
summary: >-
  An older woman with a longstanding lumpy goiter, sometimes after iodine contrast or amiodarone, has weight loss,
  palpitations, heat intolerance and atrial fibrillation, without bulging eyes. The thyroid is irregularly enlarged with
  several nodules. TSH is suppressed, T4 and T3 are raised and receptor antibodies are negative. The scan shows patchy
  uptake with multiple hot areas.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.8
course: [months, years]
findings:
  multinodular_goitre: 0.88
  weight_loss: 0.65
  palpitations: 0.65
  heat_intolerance: 0.48
  tremor: 0.45
  sweating: 0.38
  anxiety: 0.35
  tachycardia: 0.65
  ecg.atrial_fibrillation: 0.32
  dysphagia: 0.15
  iodinated_contrast: 0.1
  low_tsh: 0.97
  raised_t4: 0.82
  raised_t3: 0.58
  patchy_thyroid_uptake: 0.72
  proptosis: 0.01
  tsh_receptor_antibody: 0.02
  tender_thyroid: 0.02
settled_by: [TSH and free T4, Radioiodine uptake scan]
treatments: [radiotherapy, surgery, medication]
