# Model-written; not reviewed by a clinician.
name: Brief psychotic disorder
synonyms: [Brief reactive psychosis, Acute and transient psychotic disorder, Brief psychotic episode]
icd10cm: F23
urgency: urgent
department: psychiatry
is_a: psychotic_disorder
summary: >-
  A previously healthy adult abruptly develops paranoid delusions, hallucinations, disorganized speech or bizarre
  behavior, usually just after a severe stress such as a death, breakup or job loss. Symptoms have lasted more than a
  day but less than one month, often one or two weeks, and then clear completely with return to normal functioning.
  Physical examination, laboratory tests and urine toxicology are normal.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.3, young: 1, middle: 0.4, old: 0.08}
female_share: 0.6
course: [days, weeks]
findings:
  delusions: 0.85
  persecutory_delusions: 0.6
  auditory_hallucinations: 0.65
  bizarre_behaviour: 0.6
  disorganised_speech: 0.5
  emotional_stress: 0.68
  life_stressor: 0.38
  recent_bereavement: 0.2
  agitation: 0.4
  sudden_onset: 0.3
  insomnia: 0.3
  self_neglect: 0.25
  visual_hallucinations: 0.18
  bizarre_delusions: 0.22
  anxiety: 0.25
  flat_affect: 0.15
  stimulant_use: 0.01
  fever: 0.01
settled_by: [Psychiatric interview, Urine toxicology and metabolic panel]
treatments: [medication, supportive]
