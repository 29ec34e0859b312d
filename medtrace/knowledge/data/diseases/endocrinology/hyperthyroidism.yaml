# Model-written; not reviewed by a clinician.
name: Hyperthyroidism
synonyms: [Thyrotoxicosis, Overactive thyroid, Primary hyperthyroidism]
icd10cm: E05.90
urgency: urgent
department: endocrinology
term: hyperthyroidism
summary: >-
  An adult has weeks to months of weight loss despite a good appetite, heat intolerance, sweating, palpitations,
  anxiety, poor sleep, frequent stools and light or irregular periods. There is tachycardia or atrial fibrillation, warm
  moist skin, a fine tremor, lid lag, brisk reflexes and often a goiter. TSH is suppressed with raised free T4 and T3.
per_100k: 30
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.78
course: [weeks, months]
findings:
  weight_loss: 0.78
  heat_intolerance: 0.68
  palpitations: 0.72
  sweating: 0.55
  anxiety: 0.55
  tremor: 0.65
  increased_appetite: 0.42
  insomnia: 0.38
  diarrhoea: 0.35
  irregular_periods: 0.22
  fatigue: 0.45
  tachycardia: 0.78
  warm_moist_skin: 0.52
  lid_lag: 0.38
  hyperreflexia: 0.38
  goitre: 0.55
  ecg.atrial_fibrillation: 0.14
  proximal_weakness: 0.15
  low_tsh: 0.96
  raised_t4: 0.9
  raised_t3: 0.62
  cold_intolerance: 0.01
  raised_tsh: 0.01
  tsh_receptor_antibody: 0.65
  proptosis: 0.2
  irritability: 0.42
  dyspnoea: 0.3
  irregular_pulse: 0.14
settled_by: [TSH with free T4 and T3, Radioiodine uptake scan]
treatments: [medication, radiotherapy, surgery]
