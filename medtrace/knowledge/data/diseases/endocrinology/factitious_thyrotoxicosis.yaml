# Model-written; not reviewed by a clinician.
name: Factitious thyrotoxicosis
synonyms: [Factitious hyperthyroidism, Exogenous hyperthyroidism, Thyrotoxicosis factitia, Levothyroxine abuse,
  Exogenous thyrotoxicosis]
icd10cm: E05.40
urgency: routine
department: endocrinology
is_a: hyperthyroidism
summary: >-
  A young woman, often a health care worker or someone taking weight-loss supplements, has weight loss, palpitations,
  sweating, tremor and insomnia. The thyroid is small or impalpable and nontender, and there is no proptosis. TSH is
  suppressed with raised T4, but serum thyroglobulin is low and radioiodine uptake is nearly absent.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.85
course: [weeks, months]
findings:
  weight_loss: 0.8
  palpitations: 0.72
  heat_intolerance: 0.55
  tremor: 0.58
  sweating: 0.48
  anxiety: 0.48
  insomnia: 0.35
  tachycardia: 0.78
  warm_moist_skin: 0.4
  lid_lag: 0.22
  healthcare_worker: 0.32
  herbal_supplement: 0.28
  levothyroxine: 0.3
  low_tsh: 0.97
  raised_t4: 0.82
  low_thyroglobulin: 0.72
  low_thyroid_uptake: 0.72
  goitre: 0.02
  proptosis: 0.01
  tender_thyroid: 0.01
settled_by: [Serum thyroglobulin, Radioiodine uptake]
treatments: [psychotherapy, lifestyle]
