# Model-written; not reviewed by a clinician.
name: Subacute granulomatous thyroiditis
synonyms: [De Quervain thyroiditis, Subacute thyroiditis, Granulomatous thyroiditis, Viral thyroiditis,
  Giant cell thyroiditis]
icd10cm: E06.1
urgency: routine
department: endocrinology
implies: known_thyroiditis
summary: >-
  A few weeks after an upper respiratory infection, a woman has anterior neck pain radiating to the jaw or ear, with
  fever, malaise, palpitations, sweating and tremor. The thyroid is firm, enlarged and exquisitely tender. ESR and CRP
  are high, TSH is low with raised T4, and radioiodine uptake is very low. Histology shows granulomas with
  multinucleated giant cells.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.78
course: [days, weeks]
findings:
  tender_thyroid: 0.92
  thyroid_pain: 0.72
  neck_pain: 0.75
  recent_viral_illness: 0.68
  goitre: 0.65
  fever: 0.52
  fatigue: 0.52
  jaw_pain: 0.22
  odynophagia: 0.25
  palpitations: 0.55
  heat_intolerance: 0.42
  sweating: 0.35
  tremor: 0.38
  weight_loss: 0.35
  tachycardia: 0.58
  raised_esr: 0.85
  raised_crp: 0.58
  low_tsh: 0.85
  raised_t4: 0.8
  low_thyroid_uptake: 0.62
  raised_thyroglobulin: 0.22
  thyroid_granulomas: 0.18
  proptosis: 0.01
settled_by: ["TSH, free T4 and ESR", Radioiodine uptake]
treatments: [medication, supportive]
