# Model-written; not reviewed by a clinician.
name: Primary polydipsia
synonyms: [Psychogenic polydipsia, Compulsive water drinking]
icd10cm: R63.1
urgency: routine
department: psychiatry
summary: >-
  A patient with schizophrenia or anxiety, often with a dry mouth from medication, drinks many liters of water a day and
  urinates constantly, though little at night. Headache, confusion or seizures occur when sodium falls. Serum sodium and
  osmolality are low with maximally dilute urine, and glucose is normal. Urine concentrates normally during water
  deprivation.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.55
course: [weeks, months]
findings:
  polydipsia: 0.96
  polyuria: 0.9
  dilute_urine: 0.9
  hyponatraemia: 0.72
  low_serum_osmolality: 0.62
  dx.schizophrenia: 0.48
  antipsychotic: 0.42
  anxiety: 0.22
  confusion: 0.25
  seizure: 0.1
  headache: 0.2
  euvolaemia: 0.25
  concentrates_on_water_deprivation: 0.58
  hypernatraemia: 0.01
  concentrated_urine: 0.02
  hyperglycaemia: 0.02
  dehydration: 0.02
settled_by: [Serum and urine osmolality, Water deprivation test]
treatments: [lifestyle, psychotherapy]
