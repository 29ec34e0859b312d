# Model-written; not reviewed by a clinician.
name: Meningitis
synonyms: [Meningoencephalitis]
icd10cm: G03.9
urgency: emergency
department: infectious_diseases
term: known_meningitis
summary: >-
  Fever, headache and a stiff neck come with dread of light, vomiting or drowsiness. The spinal fluid has white cells,
  and the organism is not yet known.
per_100k: 3
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.48
course: [hours, days]
findings:
  fever: 0.85
  headache: 0.85
  neck_stiffness: 0.72
  photophobia: 0.45
  vomiting: 0.45
  confusion: 0.35
  csf_pleocytosis: 0.92
  raised_csf_protein: 0.7
  kernig_brudzinski: 0.25
settled_by: [Lumbar puncture, Blood cultures]
treatments: [antibiotics, supportive]
