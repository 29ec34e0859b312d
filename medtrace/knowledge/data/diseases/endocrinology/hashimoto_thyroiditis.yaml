# Model-written; not reviewed by a clinician.
name: Hashimoto thyroiditis
synonyms: [Hashimoto disease, Chronic lymphocytic thyroiditis, Chronic autoimmune thyroiditis, Autoimmune thyroiditis,
  Autoimmune hypothyroidism, Hashimoto's]
icd10cm: E06.3
urgency: routine
department: endocrinology
is_a: hypothyroidism
summary: >-
  A woman aged 30 to 60, often with another autoimmune disease or affected relatives, has gradual fatigue, weight gain,
  cold intolerance, constipation and dry skin. The thyroid is diffusely enlarged, firm, rubbery and nontender, and
  reflexes relax slowly. TSH is raised with low free T4 and high thyroid peroxidase antibodies. Histology shows
  lymphocytes with germinal centers and Hurthle cells.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.3, young: 0.8, middle: 1, old: 0.7}
female_share: 0.88
course: [months, years]
findings:
  fatigue: 0.88
  weight_gain: 0.65
  cold_intolerance: 0.62
  constipation: 0.52
  dry_skin: 0.58
  hair_loss: 0.35
  coarse_hair: 0.22
  depressed_mood: 0.28
  irregular_periods: 0.22
  bradycardia: 0.35
  myxoedema_facies: 0.25
  delayed_reflex_relaxation: 0.38
  goitre: 0.7
  diffuse_goitre: 0.55
  known_autoimmune_disease: 0.14
  dx.type_1_diabetes: 0.07
  family_thyroid_disease: 0.22
  raised_tsh: 0.92
  low_t4: 0.78
  tpo_antibody: 0.85
  hurthle_cells: 0.25
  tender_thyroid: 0.02
  weight_loss: 0.03
  heavy_periods: 0.16
  myalgia: 0.22
  memory_loss: 0.16
settled_by: [TSH and free T4, Thyroid peroxidase antibody]
treatments: [medication]
