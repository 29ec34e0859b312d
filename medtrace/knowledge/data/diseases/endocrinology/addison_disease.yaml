# Model-written; not reviewed by a clinician.
name: Primary adrenal insufficiency
synonyms: [Addison disease, Autoimmune adrenalitis, Chronic adrenocortical insufficiency, Addison's]
icd10cm: E27.1
urgency: urgent
department: endocrinology
implies: known_adrenal_insufficiency
summary: >-
  An adult, often with autoimmune thyroid disease, vitiligo or past tuberculosis, has months of fatigue, anorexia,
  weight loss, nausea, abdominal pain, salt craving and dizziness on standing. The skin is tanned, with dark palmar
  creases and gums, and blood pressure is low. There is hyponatremia, hyperkalemia, low glucose and eosinophilia.
  Morning cortisol is low, ACTH high, and cortisol fails to rise after cosyntropin.
per_100k: 1.5
age: {newborn: 0, infant: 0.02, child: 0.15, teen: 0.35, young: 1, middle: 0.9, old: 0.4}
female_share: 0.62
course: [weeks, months]
findings:
  fatigue: 0.94
  weight_loss: 0.78
  appetite_loss: 0.62
  nausea: 0.52
  abdominal_pain: 0.38
  generalised_hyperpigmentation: 0.75
  crease_hyperpigmentation: 0.52
  salt_craving: 0.32
  postural_dizziness: 0.45
  postural_drop: 0.48
  hypotension: 0.55
  muscle_weakness: 0.38
  hyponatraemia: 0.8
  hyperkalaemia: 0.62
  hypoglycaemia: 0.25
  eosinophilia: 0.2
  metabolic_acidosis: 0.2
  low_cortisol: 0.82
  raised_acth: 0.72
  failed_acth_stimulation: 0.55
  low_aldosterone: 0.32
  raised_renin: 0.28
  adrenal_antibodies: 0.25
  dx.hashimoto_thyroiditis: 0.14
  raised_blood_pressure: 0.01
  weight_gain: 0.01
  hypercalcaemia: 0.08
  diarrhoea: 0.16
  vomiting: 0.4
  syncope: 0.13
  dehydration: 0.22
settled_by: [Morning cortisol and ACTH, Cosyntropin stimulation test]
treatments: [medication]
