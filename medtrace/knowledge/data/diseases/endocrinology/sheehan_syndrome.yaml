# Model-written; not reviewed by a clinician.
name: Sheehan syndrome
synonyms: [Postpartum pituitary necrosis, Postpartum hypopituitarism]
icd10cm: E23.0
urgency: urgent
department: endocrinology
is_a: hypopituitarism
summary: >-
  A woman whose delivery was complicated by severe hemorrhage and hypotension is unable to breastfeed and her periods
  never return. She has fatigue, cold intolerance, dizziness, breast atrophy and loss of pubic and axillary hair.
  Prolactin, thyroxine, cortisol and gonadotropins are low, with hyponatremia. MRI shows a shrunken pituitary or empty
  sella.
per_100k: 0.2
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 1, middle: 0.25, old: 0.01}
female_share: 1
only: {sex: F}
course: [weeks, months, years]
findings:
  postpartum: 0.78
  postpartum_bleeding: 0.85
  failure_to_lactate: 0.85
  amenorrhoea: 0.75
  fatigue: 0.88
  cold_intolerance: 0.48
  loss_of_body_hair: 0.4
  low_libido: 0.3
  hypotension: 0.42
  postural_dizziness: 0.3
  dry_skin: 0.3
  blood_transfusion: 0.32
  hyponatraemia: 0.35
  low_t4: 0.58
  low_tsh: 0.48
  low_cortisol: 0.52
  low_fsh: 0.52
  low_lh: 0.5
  empty_sella: 0.38
  galactorrhoea: 0.01
  raised_tsh: 0.02
  hypoglycaemia: 0.22
settled_by: [Pituitary hormone profile, Pituitary MRI]
treatments: [medication]
