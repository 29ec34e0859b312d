# Model-written; not reviewed by a clinician.
name: Arachnoid cyst
icd10cm: G93.0
urgency: routine
department: neurosurgery
implies: cyst_anywhere
summary: >-
  A scan shows a smooth cyst outside the brain with the signal of spinal fluid and no enhancement. Most cause nothing;
  large ones cause headache or seizures.
per_100k: 5
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.38
course: [months, years]
findings:
  cyst_anywhere: 0.95
  headache: 0.5
  seizure: 0.15
  mass_effect: 0.25
  macrocephaly: 0.08
  abnormal_enhancement: 0.01
  fever: 0.01
settled_by: [MRI]
treatments: [observation, surgery]
