# Model-written; not reviewed by a clinician.
name: Psychotic disorder
synonyms: [Psychosis, Acute psychosis, First episode psychosis, Unspecified psychosis]
icd10cm: F29
urgency: urgent
department: psychiatry
summary: >-
  The patient hears voices, holds paranoid beliefs or behaves bizarrely, with disorganized speech and poor insight, and
  is often brought by family or police. Orientation is intact and no medical cause has been found.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.7, old: 0.35}
female_share: 0.45
course: [days, weeks, months]
findings:
  delusions: 0.78
  hallucinations: 0.65
  auditory_hallucinations: 0.58
  persecutory_delusions: 0.58
  bizarre_behaviour: 0.5
  poor_insight: 0.6
  disorganised_speech: 0.4
  agitation: 0.4
  insomnia: 0.4
  antipsychotic: 0.35
  fever: 0.01
settled_by: [Psychiatric interview, Drug screen]
treatments: [medication, psychotherapy]
