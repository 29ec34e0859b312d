# Model-written; not reviewed by a clinician.
name: Schizophreniform disorder
synonyms: [Schizophreniform psychosis]
icd10cm: F20.81
urgency: urgent
department: psychiatry
is_a: psychotic_disorder
summary: >-
  A previously well young adult, often a college student, has behaved strangely for between one and six months,
  typically two to four months. The patient hears voices, believes they are being watched or sent messages, stays in
  their room, has stopped bathing and is failing classes. Speech is disorganized and affect flat. Mood symptoms are not
  prominent, and examination and drug screen are normal.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.4, young: 1, middle: 0.15, old: 0.02}
female_share: 0.42
course: [weeks, months]
findings:
  auditory_hallucinations: 0.78
  delusions: 0.88
  persecutory_delusions: 0.68
  bizarre_delusions: 0.33
  ideas_of_reference: 0.2
  disorganised_speech: 0.5
  flat_affect: 0.45
  social_withdrawal: 0.58
  self_neglect: 0.42
  bizarre_behaviour: 0.55
  functional_impairment: 0.42
  school_difficulty: 0.22
  poor_eye_contact: 0.22
  agitation: 0.22
  insomnia: 0.2
  cannabis_use: 0.15
  antipsychotic: 0.03
  depressed_mood: 0.07
  elevated_mood: 0.02
  avolition: 0.35
  catatonic_signs: 0.06
settled_by: [Psychiatric interview establishing duration, Urine toxicology]
treatments: [medication, psychotherapy]
