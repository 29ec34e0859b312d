# Model-written; not reviewed by a clinician.
name: Nephrogenic diabetes insipidus
synonyms: [Arginine vasopressin resistance, Lithium-induced diabetes insipidus,
  Lithium-induced nephrogenic diabetes insipidus]
icd10cm: N25.1
urgency: routine
department: nephrology
implies: known_diabetes_insipidus
summary: >-
  A patient on long-term lithium, or with hypercalcemia or hypokalemia, or a male infant with poor growth and fevers,
  has constant thirst and large volumes of dilute urine with nocturia. Serum sodium and osmolality are high or
  high-normal and glucose is normal. Urine fails to concentrate with either water deprivation or desmopressin, and
  vasopressin is high.
per_100k: 1.5
age: {newborn: 0.2, infant: 0.3, child: 0.15, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.45
course: [weeks, months]
findings:
  polyuria: 0.98
  polydipsia: 0.92
  nocturia: 0.58
  dilute_urine: 0.9
  hypernatraemia: 0.62
  raised_serum_osmolality: 0.58
  dehydration: 0.32
  lithium: 0.6
  dx.bipolar_i_disorder: 0.45
  hypercalcaemia: 0.1
  dilute_after_water_deprivation: 0.6
  no_desmopressin_response: 0.72
  raised_adh: 0.3
  desmopressin_response: 0.03
  hyperglycaemia: 0.03
  glycosuria: 0.01
  hyponatraemia: 0.01
  failure_to_thrive: 0.14
settled_by: [Water deprivation test with desmopressin, Serum and urine osmolality]
treatments: [medication, lifestyle]
