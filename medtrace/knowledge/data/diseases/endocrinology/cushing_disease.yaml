# Model-written; not reviewed by a clinician.
name: Cushing disease
synonyms: [ACTH-secreting pituitary adenoma, Corticotroph adenoma, Pituitary Cushing syndrome]
icd10cm: E24.0
urgency: urgent
department: endocrinology
is_a: cushing_syndrome
summary: >-
  A woman aged 20 to 50 has gradual central weight gain, a round face, a dorsal fat pad, purple striae, bruising,
  hirsutism, irregular periods, proximal weakness, hypertension and high glucose. Cortisol is raised with a high or
  inappropriately normal ACTH; it is not suppressed by low-dose dexamethasone but falls with the high dose. MRI shows a
  pituitary microadenoma.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.77
course: [months, years]
findings:
  weight_gain: 0.88
  central_obesity: 0.75
  moon_face: 0.75
  buffalo_hump: 0.52
  purple_striae: 0.68
  easy_bruising: 0.52
  proximal_weakness: 0.5
  raised_blood_pressure: 0.72
  hypertension: 0.55
  hirsutism: 0.48
  acne: 0.3
  irregular_periods: 0.42
  headache: 0.25
  hyperpigmentation: 0.18
  hyperglycaemia: 0.52
  raised_cortisol: 0.92
  raised_acth: 0.8
  failed_low_dose_dexamethasone: 0.62
  high_dose_dexamethasone_suppression: 0.62
  pituitary_mass: 0.58
  low_acth: 0.01
  failed_high_dose_dexamethasone: 0.05
  skin_atrophy: 0.55
settled_by: [Plasma ACTH and dexamethasone suppression tests, Pituitary MRI, Petrosal sinus sampling]
treatments: [surgery, medication, radiotherapy]
