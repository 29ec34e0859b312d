# Model-written; not reviewed by a clinician.
name: Felty syndrome
synonyms: [Rheumatoid arthritis with splenomegaly and neutropenia]
icd10cm: M05.00
urgency: urgent
department: rheumatology
is_a: rheumatoid_arthritis
summary: >-
  A patient with many years of severe, deforming, seropositive rheumatoid arthritis has recurrent skin and respiratory
  infections, leg ulcers and weight loss. Examination shows rheumatoid nodules, ulnar deviation and an enlarged spleen.
  The neutrophil count is low, often with anemia and mild thrombocytopenia, and rheumatoid factor is present in high
  titer.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.68
course: [months, years]
findings:
  dx.rheumatoid_arthritis: 0.9
  neutropenia: 0.96
  leucopenia: 0.85
  splenomegaly: 0.9
  joint_pain: 0.8
  rheumatoid_deformity: 0.6
  subcutaneous_nodules: 0.62
  rheumatoid_factor: 0.92
  recurrent_infections: 0.52
  leg_ulcer: 0.22
  low_haemoglobin: 0.65
  thrombocytopenia: 0.35
  fever: 0.35
  weight_loss: 0.35
  morning_stiffness: 0.45
  hepatomegaly: 0.3
settled_by: [Blood count with differential, Spleen ultrasound, Rheumatoid factor]
treatments: [medication, immunotherapy]
