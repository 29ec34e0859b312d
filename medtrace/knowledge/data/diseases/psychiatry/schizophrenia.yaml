# Model-written; not reviewed by a clinician.
name: Schizophrenia
synonyms: [Paranoid schizophrenia, Disorganized schizophrenia, Chronic schizophrenia, Undifferentiated schizophrenia,
  Schizophrenic]
icd10cm: F20.9
urgency: urgent
department: psychiatry
is_a: psychotic_disorder
summary: >-
  A young adult has declined for more than six months, often a year or longer, withdrawing from friends, neglecting
  hygiene and dropping out of work or college. The patient hears voices that comment or command and believes that others
  are spying, plotting or controlling their thoughts. Appearance is disheveled, affect flat and speech tangential or
  disorganized, with poor insight. Orientation is intact and toxicology is negative.
per_100k: 100
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.3, young: 1, middle: 0.4, old: 0.08}
female_share: 0.4
course: [months, years]
findings:
  auditory_hallucinations: 0.78
  delusions: 0.88
  persecutory_delusions: 0.68
  bizarre_delusions: 0.35
  ideas_of_reference: 0.2
  disorganised_speech: 0.5
  flat_affect: 0.52
  social_withdrawal: 0.58
  self_neglect: 0.45
  bizarre_behaviour: 0.48
  functional_impairment: 0.5
  avolition: 0.25
  poor_eye_contact: 0.25
  poor_insight: 0.25
  agitation: 0.22
  school_difficulty: 0.18
  family_mental_illness: 0.2
  cannabis_use: 0.18
  antipsychotic: 0.2
  visual_hallucinations: 0.1
  depressed_mood: 0.08
  elevated_mood: 0.02
  confusion: 0.03
  catatonic_signs: 0.07
  grandiosity: 0.14
settled_by: [Psychiatric interview with collateral history, Urine toxicology]
treatments: [medication, psychotherapy]
