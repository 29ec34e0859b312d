# Model-written; not reviewed by a clinician.
name: Central diabetes insipidus
synonyms: [Neurogenic diabetes insipidus, Cranial diabetes insipidus, Arginine vasopressin deficiency,
  Complete central diabetes insipidus, Partial central diabetes insipidus]
icd10cm: E23.2
urgency: urgent
department: endocrinology
implies: known_diabetes_insipidus
summary: >-
  After head injury or pituitary surgery, or with a suprasellar tumor or infiltrative disease, a patient abruptly passes
  many liters of pale urine day and night with intense thirst for cold water. Glucose is normal, serum sodium and
  osmolality are high and the urine is dilute. Urine stays dilute during water deprivation but concentrates sharply
  after desmopressin.
per_100k: 1.5
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 1}
female_share: 0.5
course: [days, weeks, months]
findings:
  polyuria: 0.98
  polydipsia: 0.9
  nocturia: 0.58
  dilute_urine: 0.9
  hypernatraemia: 0.65
  raised_serum_osmolality: 0.62
  dehydration: 0.32
  head_injury: 0.28
  pituitary_surgery: 0.18
  pituitary_mass: 0.15
  headache: 0.22
  dilute_after_water_deprivation: 0.6
  desmopressin_response: 0.72
  low_adh: 0.32
  hyperglycaemia: 0.03
  glycosuria: 0.01
  no_desmopressin_response: 0.01
  lithium: 0.01
  hyponatraemia: 0.01
settled_by: [Water deprivation test with desmopressin, Serum and urine osmolality, Pituitary MRI]
treatments: [medication]
