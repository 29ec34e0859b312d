# Model-written; not reviewed by a clinician.
name: Painless thyroiditis
synonyms: [Postpartum thyroiditis, Silent thyroiditis, Subacute lymphocytic thyroiditis]
icd10cm: E06.3
urgency: routine
department: endocrinology
implies: known_thyroiditis
summary: >-
  A woman within a year of giving birth has a few weeks of anxiety, palpitations, heat intolerance and weight loss,
  often followed by fatigue, low mood and cold intolerance. The thyroid is slightly enlarged and nontender, with no eye
  signs. TSH is first low and later high, peroxidase antibodies are positive, ESR is normal and radioiodine uptake is
  low.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.1, young: 1, middle: 0.3, old: 0.05}
female_share: 0.92
course: [weeks, months]
findings:
  postpartum: 0.68
  palpitations: 0.55
  anxiety: 0.48
  heat_intolerance: 0.42
  weight_loss: 0.42
  fatigue: 0.62
  tremor: 0.4
  tachycardia: 0.52
  irritability: 0.3
  goitre: 0.58
  diffuse_goitre: 0.42
  low_tsh: 0.75
  raised_t4: 0.7
  raised_tsh: 0.2
  tpo_antibody: 0.68
  low_thyroid_uptake: 0.65
  tender_thyroid: 0.02
  proptosis: 0.01
  raised_esr: 0.04
  tsh_receptor_antibody: 0.02
settled_by: ["TSH, free T4 and peroxidase antibody", Radioiodine uptake]
treatments: [observation, medication]
