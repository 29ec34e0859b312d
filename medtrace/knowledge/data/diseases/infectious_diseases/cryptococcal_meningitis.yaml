# Model-written; not reviewed by a clinician.
name: Cryptococcal meningitis
synonyms: [Cryptococcosis, Cryptococcal meningoencephalitis, Cryptococcal encephalitis,
  Cryptococcus neoformans infection, Cerebral cryptococcosis]
icd10cm: B45.1
urgency: emergency
department: infectious_diseases
implies: known_meningitis
is_a: meningitis
summary: >-
  A patient with HIV and a CD4 count under 100, or a transplant, has one to four weeks of worsening headache, fever,
  vomiting, blurred vision and confusion, with only mild neck stiffness. Opening pressure is very high. Spinal fluid has
  few lymphocytes, low glucose and raised protein; India ink shows budding yeast with a thick capsule, and cryptococcal
  antigen is positive.
per_100k: 0.7
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.05, young: 1, middle: 0.9, old: 0.3}
female_share: 0.28
course: [days, weeks]
findings:
  headache: 0.9
  fever: 0.72
  hiv_infection: 0.75
  immunosuppression: 0.9
  low_cd4_count: 0.62
  cryptococcus_seen: 0.72
  raised_opening_pressure: 0.6
  csf_lymphocytes: 0.55
  low_csf_glucose: 0.5
  raised_csf_protein: 0.6
  neck_stiffness: 0.45
  confusion: 0.45
  vomiting: 0.42
  photophobia: 0.25
  papilloedema: 0.22
  blurred_vision: 0.2
  progressive_headache: 0.3
  umbilicated_papules: 0.07
  bird_exposure: 0.08
  missed_medication: 0.25
  ring_enhancing_lesion: 0.02
settled_by: [CSF cryptococcal antigen and culture, Opening pressure]
treatments: [medication, interventional]
