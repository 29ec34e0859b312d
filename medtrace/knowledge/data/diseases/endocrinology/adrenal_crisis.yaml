# Model-written; not reviewed by a clinician.
name: Adrenal crisis
synonyms: [Addisonian crisis, Acute adrenal insufficiency, Acute adrenal failure]
icd10cm: E27.2
urgency: emergency
department: endocrinology
implies: known_adrenal_insufficiency
summary: >-
  A patient with Addison disease or on long-term steroids, after infection, surgery or missed doses, develops vomiting,
  abdominal pain, fever, weakness and confusion. There is severe hypotension that responds poorly to fluids and
  vasopressors, sometimes with pigmented skin. Labs show hyponatremia, hyperkalemia, hypoglycemia, azotemia and
  eosinophilia, with a low random cortisol.
per_100k: 1.5
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 1}
female_share: 0.58
course: [hours, days]
findings:
  hypotension: 0.95
  fluid_refractory_hypotension: 0.52
  tachycardia: 0.78
  vomiting: 0.68
  nausea: 0.65
  abdominal_pain: 0.6
  fever: 0.48
  confusion: 0.52
  fatigue: 0.72
  dehydration: 0.48
  generalised_hyperpigmentation: 0.35
  long_term_steroids: 0.38
  steroid_withdrawal: 0.25
  dx.addison_disease: 0.28
  recent_surgery: 0.25
  hyponatraemia: 0.8
  hyperkalaemia: 0.58
  hypoglycaemia: 0.52
  raised_urea: 0.38
  eosinophilia: 0.18
  low_cortisol: 0.78
  adrenal_destruction: 0.14
settled_by: [Random cortisol and ACTH, Electrolytes and glucose]
treatments: [medication, supportive]
