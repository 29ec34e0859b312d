# Model-written; not reviewed by a clinician.
name: Bartter syndrome
synonyms: [Antenatal Bartter syndrome, Classic Bartter syndrome]
icd10cm: E26.81
urgency: routine
department: nephrology
summary: >-
  An infant or young child, often born early after polyhydramnios, has polyuria, thirst, vomiting, dehydration, weakness
  and poor growth. Blood pressure is normal or low. Labs show hypokalemic, hypochloremic metabolic alkalosis with high
  renin and aldosterone and high urine chloride, without diuretic use. Urine calcium is high, with nephrocalcinosis, and
  magnesium is usually normal.
per_100k: 0.1
age: {newborn: 0.8, infant: 1, child: 0.5, teen: 0.12, young: 0.04, middle: 0.005, old: 0}
female_share: 0.48
course: [months, years]
findings:
  hypokalaemia: 0.97
  metabolic_alkalosis: 0.93
  hypochloraemia: 0.72
  raised_renin: 0.88
  raised_aldosterone: 0.85
  raised_urine_chloride: 0.82
  hypercalciuria: 0.72
  nephrocalcinosis: 0.42
  polyuria: 0.82
  polydipsia: 0.72
  failure_to_thrive: 0.68
  dehydration: 0.48
  vomiting: 0.38
  muscle_weakness: 0.42
  polyhydramnios: 0.48
  prematurity: 0.38
  salt_craving: 0.25
  raised_blood_pressure: 0.01
  hypocalciuria: 0.02
  constipation: 0.25
  sensorineural_hearing_loss: 0.08
settled_by: [Serum and urine electrolytes with urine calcium, Genetic testing]
treatments: [medication]
