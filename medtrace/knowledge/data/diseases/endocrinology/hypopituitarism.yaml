# Model-written; not reviewed by a clinician.
name: Hypopituitarism
synonyms: [Panhypopituitarism, Pituitary insufficiency, Anterior pituitary failure]
icd10cm: E23.0
urgency: urgent
department: endocrinology
summary: >-
  After a pituitary tumor, surgery, cranial radiation or head injury, an adult has fatigue, cold intolerance, loss of
  libido, absent periods or impotence and lightheadedness. The skin is pale, dry and finely wrinkled with loss of
  axillary and pubic hair. Thyroxine, cortisol, sex hormones and IGF-1 are low with low or normal TSH, ACTH and
  gonadotropins. Sodium may be low.
per_100k: 3
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 1}
female_share: 0.5
course: [months, years]
findings:
  fatigue: 0.9
  cold_intolerance: 0.48
  low_libido: 0.58
  amenorrhoea: 0.38
  impotence: 0.28
  loss_of_body_hair: 0.42
  pallor: 0.35
  dry_skin: 0.35
  postural_dizziness: 0.3
  hypotension: 0.32
  pituitary_surgery: 0.32
  pituitary_mass: 0.38
  head_injury: 0.12
  hyponatraemia: 0.35
  low_t4: 0.72
  low_tsh: 0.58
  low_cortisol: 0.65
  low_acth: 0.52
  low_fsh: 0.62
  low_lh: 0.65
  low_testosterone: 0.35
  low_igf1: 0.42
  empty_sella: 0.14
  raised_tsh: 0.02
  generalised_hyperpigmentation: 0.01
  hypoglycaemia: 0.16
  delayed_puberty: 0.07
settled_by: [Pituitary hormone profile, Pituitary MRI]
treatments: [medication]
