# Model-written; not reviewed by a clinician.
name: Nontoxic goitre
synonyms: [Nontoxic goiter, Simple goiter, Endemic goiter, Iodine deficiency goiter, Nontoxic multinodular goiter,
  Colloid goiter, Multinodular goitre]
icd10cm: E04.9
urgency: routine
department: endocrinology
implies: goitre
summary: >-
  A woman, often from an iodine-poor mountainous region, has a painless swelling at the front of the neck that has grown
  over years and moves on swallowing. A large gland causes pressure, difficulty swallowing or breathlessness. The
  thyroid is diffusely enlarged or multinodular and nontender. TSH is normal or slightly raised and antibodies are
  negative.
per_100k: 50
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.82
course: [months, years]
findings:
  goitre: 0.98
  multinodular_goitre: 0.48
  diffuse_goitre: 0.42
  neck_mass: 0.58
  moves_with_swallowing: 0.42
  dysphagia: 0.25
  dyspnoea: 0.14
  globus: 0.16
  iodine_deficient_diet: 0.25
  immigrant: 0.2
  tracheal_deviation: 0.1
  raised_tsh: 0.14
  low_tsh: 0.03
  tender_thyroid: 0.01
  tpo_antibody: 0.05
  cervical_lymphadenopathy: 0.01
settled_by: [TSH, Thyroid ultrasound]
treatments: [observation, medication, surgery]
