# Model-written; not reviewed by a clinician.
name: Graves disease
synonyms: [Basedow disease, Diffuse toxic goiter, Graves hyperthyroidism, Graves ophthalmopathy, Thyroid eye disease,
  Graves, Graves thyrotoxicosis]
icd10cm: E05.00
urgency: urgent
department: endocrinology
is_a: hyperthyroidism
implies: hyperthyroidism
summary: >-
  A woman aged 20 to 50 has weight loss despite increased appetite, heat intolerance, palpitations, anxiety and
  irregular periods. There is tachycardia, tremor, warm moist skin, a smooth diffuse nontender goiter with a bruit,
  bulging eyes with lid lag and sometimes thickened skin over the shins. TSH is suppressed, T4 raised and TSH receptor
  antibody positive, with diffusely increased radioiodine uptake.
per_100k: 30
age: {newborn: 0.01, infant: 0.005, child: 0.08, teen: 0.4, young: 1, middle: 0.85, old: 0.35}
female_share: 0.83
course: [weeks, months]
findings:
  weight_loss: 0.78
  heat_intolerance: 0.68
  palpitations: 0.72
  sweating: 0.52
  anxiety: 0.55
  tremor: 0.68
  increased_appetite: 0.42
  insomnia: 0.35
  diarrhoea: 0.32
  irregular_periods: 0.25
  tachycardia: 0.8
  warm_moist_skin: 0.52
  hyperreflexia: 0.35
  diffuse_goitre: 0.75
  goitre: 0.85
  thyroid_bruit: 0.22
  proptosis: 0.58
  lid_lag: 0.48
  diplopia: 0.14
  pretibial_myxoedema: 0.18
  low_tsh: 0.96
  raised_t4: 0.92
  raised_t3: 0.65
  tsh_receptor_antibody: 0.68
  diffuse_thyroid_uptake: 0.52
  tender_thyroid: 0.02
  low_thyroid_uptake: 0.01
  muscle_weakness: 0.3
  irritability: 0.45
  fatigue: 0.6
  chemosis: 0.1
  eyelid_swelling: 0.18
  onycholysis: 0.06
settled_by: [TSH and free T4, TSH receptor antibody, Radioiodine uptake scan]
treatments: [medication, radiotherapy, surgery]
