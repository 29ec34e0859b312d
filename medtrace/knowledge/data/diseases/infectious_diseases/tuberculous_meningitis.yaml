# Model-written; not reviewed by a clinician.
name: Tuberculous meningitis
synonyms: [Tubercular meningitis, TB meningitis, Meningeal tuberculosis, Central nervous system tuberculosis]
icd10cm: A17.0
urgency: emergency
department: infectious_diseases
is_a: tuberculosis
implies: known_meningitis
summary: >-
  A patient from an endemic country or with HIV has two to six weeks of low fever, headache, night sweats and weight
  loss, then vomiting, a stiff neck, drowsiness and cranial nerve palsies. Spinal fluid has lymphocytes, very high
  protein, low glucose and raised adenosine deaminase, sometimes acid-fast bacilli. Imaging shows basal meningeal
  enhancement, hydrocephalus and small infarcts.
per_100k: 0.5
age: {newborn: 0.02, infant: 0.8, child: 0.8, teen: 0.5, young: 1, middle: 0.8, old: 0.6}
female_share: 0.45
course: [weeks]
findings:
  headache: 0.85
  fever: 0.85
  neck_stiffness: 0.7
  confusion: 0.6
  vomiting: 0.5
  weight_loss: 0.4
  night_sweats: 0.3
  cranial_nerve_palsy: 0.25
  abduction_deficit: 0.22
  csf_lymphocytes: 0.78
  low_csf_glucose: 0.75
  raised_csf_protein: 0.82
  raised_opening_pressure: 0.4
  basal_meningitis: 0.4
  ventriculomegaly: 0.3
  positive_tuberculosis_test: 0.35
  tuberculosis_exposure: 0.35
  immigrant: 0.35
  hiv_infection: 0.22
  hyponatraemia: 0.35
  cough: 0.25
  seizure: 0.15
  coma: 0.16
  focal_weakness: 0.18
settled_by: [CSF nucleic acid test and culture for tuberculosis, Brain MRI with contrast]
treatments: [antibiotics, medication]
