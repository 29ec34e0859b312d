# Model-written; not reviewed by a clinician.
name: Viral meningitis
synonyms: [Aseptic meningitis, Enteroviral meningitis, Coxsackie meningitis, Lymphocytic meningitis,
  Echovirus meningitis]
icd10cm: A87.9
urgency: urgent
by_exclusion: true
department: infectious_diseases
implies: known_meningitis
is_a: meningitis
summary: >-
  A child or young adult, often in late summer after a sore throat, rash or diarrhea, has a few days of fever, headache,
  photophobia, nausea and a stiff neck, but remains alert with a nonfocal examination. Spinal fluid is clear, with a
  moderate number of lymphocytes, normal glucose, normal or slightly raised protein and a negative Gram stain.
  Enterovirus PCR is often positive.
per_100k: 12
age: {newborn: 0.7, infant: 1, child: 0.5, teen: 0.45, young: 0.45, middle: 0.15, old: 0.06}
female_share: 0.48
course: [days]
findings:
  headache: 0.93
  fever: 0.85
  neck_stiffness: 0.72
  photophobia: 0.6
  nausea: 0.5
  vomiting: 0.4
  kernig_brudzinski: 0.25
  myalgia: 0.3
  recent_viral_illness: 0.3
  sick_contact: 0.22
  rash: 0.13
  csf_lymphocytes: 0.72
  csf_pleocytosis: 0.78
  raised_csf_protein: 0.4
  no_organisms_on_gram_stain: 0.35
  enterovirus_test: 0.2
  low_csf_glucose: 0.03
  csf_neutrophils: 0.06
  confusion: 0.05
  seizure: 0.02
  focal_weakness: 0.01
settled_by: [Lumbar puncture with viral PCR]
treatments: [supportive]
