# Model-written; not reviewed by a clinician.
name: Cushing syndrome
synonyms: [Hypercortisolism, Iatrogenic Cushing syndrome, Adrenal Cushing syndrome, Cortisol-secreting adrenal adenoma,
  Exogenous Cushing syndrome, Cushing's]
icd10cm: E24.9
urgency: urgent
department: endocrinology
summary: >-
  An adult, often on long-term glucocorticoids, has central weight gain, easy bruising, difficulty rising from a chair,
  mood change and irregular periods. There is hypertension, a round red face, a fat pad behind the neck, thin skin, wide
  purple abdominal striae, acne and hirsutism. Glucose is high and bones are osteoporotic. Urinary and late-night
  cortisol are raised and not suppressed by low-dose dexamethasone.
per_100k: 4
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.72
course: [months, years]
findings:
  weight_gain: 0.85
  central_obesity: 0.72
  moon_face: 0.72
  buffalo_hump: 0.52
  purple_striae: 0.68
  easy_bruising: 0.52
  skin_atrophy: 0.32
  proximal_weakness: 0.52
  hypertension: 0.62
  raised_blood_pressure: 0.72
  hirsutism: 0.38
  acne: 0.3
  irregular_periods: 0.35
  depressed_mood: 0.3
  fatigue: 0.52
  hyperglycaemia: 0.55
  hypokalaemia: 0.2
  osteoporosis: 0.2
  long_term_steroids: 0.25
  raised_cortisol: 0.75
  failed_low_dose_dexamethasone: 0.52
  low_acth: 0.42
  adrenal_mass: 0.28
  weight_loss: 0.02
  amenorrhoea: 0.22
  insomnia: 0.3
  low_libido: 0.35
  difficulty_with_stairs: 0.2
settled_by: ["Low-dose dexamethasone test, urinary or late-night cortisol", Plasma ACTH]
treatments: [surgery, medication]
