# Model-written; not reviewed by a clinician.
name: Secondary adrenal insufficiency
synonyms: [Central adrenal insufficiency, Tertiary adrenal insufficiency, Glucocorticoid-induced adrenal insufficiency]
icd10cm: E27.49
urgency: urgent
department: endocrinology
implies: known_adrenal_insufficiency
summary: >-
  After stopping long-term prednisone, or with pituitary disease, a patient has fatigue, weakness, anorexia, nausea,
  aches, weight loss and lightheadedness. The skin is pale rather than pigmented and may still look cushingoid. Sodium
  and glucose may be low but potassium is normal. Morning cortisol and ACTH are both low, with preserved aldosterone.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.58
course: [days, weeks, months]
findings:
  fatigue: 0.94
  appetite_loss: 0.55
  nausea: 0.48
  weight_loss: 0.48
  myalgia: 0.32
  postural_dizziness: 0.4
  hypotension: 0.42
  long_term_steroids: 0.58
  corticosteroid: 0.7
  steroid_withdrawal: 0.48
  pituitary_mass: 0.14
  moon_face: 0.15
  hyponatraemia: 0.5
  hypoglycaemia: 0.28
  low_cortisol: 0.92
  low_acth: 0.8
  failed_acth_stimulation: 0.42
  hyperkalaemia: 0.02
  generalised_hyperpigmentation: 0.01
  raised_acth: 0.01
settled_by: [Morning cortisol and ACTH, Cosyntropin stimulation test]
treatments: [medication]
