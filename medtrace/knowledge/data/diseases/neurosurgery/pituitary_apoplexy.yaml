# Model-written; not reviewed by a clinician.
name: Pituitary apoplexy
synonyms: [Pituitary tumor apoplexy, Pituitary infarction with hemorrhage]
icd10cm: E23.6
urgency: emergency
department: neurosurgery
summary: >-
  An adult with a known or unsuspected pituitary adenoma has a sudden, excruciating frontal or retro-orbital headache
  with vomiting, double vision, ptosis and loss of acuity or temporal fields. Drowsiness, neck stiffness and hypotension
  may follow. Sodium and cortisol are low. CT or MRI shows hemorrhage within an enlarged sellar mass.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.4
course: [hours, days]
findings:
  headache: 0.96
  thunderclap_headache: 0.65
  severe_headache: 0.8
  sudden_onset: 0.8
  vomiting: 0.55
  bitemporal_hemianopia: 0.52
  vision_loss: 0.5
  diplopia: 0.48
  ophthalmoplegia: 0.48
  ptosis: 0.32
  third_nerve_signs: 0.28
  confusion: 0.32
  neck_stiffness: 0.15
  hypotension: 0.45
  hyponatraemia: 0.35
  low_cortisol: 0.48
  dx.pituitary_adenoma: 0.28
  low_libido: 0.18
  pituitary_mass: 0.85
  pituitary_haemorrhage: 0.72
settled_by: [Pituitary MRI, Cortisol and electrolytes]
treatments: [medication, surgery]
