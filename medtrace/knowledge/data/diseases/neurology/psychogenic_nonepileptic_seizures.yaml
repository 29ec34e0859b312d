# Model-written; not reviewed by a clinician.
name: Psychogenic nonepileptic seizures
synonyms: [Pseudoseizures, Functional seizures, Dissociative seizures, Psychogenic non-epileptic seizures,
  Nonepileptic attack disorder, PNES]
icd10cm: F44.5
urgency: routine
by_exclusion: true
department: neurology
is_a: conversion_disorder
summary: >-
  A young woman with past trauma or psychiatric illness has frequent, prolonged shaking spells in front of others at
  times of stress. The eyes are held tightly shut, with side-to-side head movement, pelvic thrusting, asynchronous
  thrashing and crying that wax and wane. She recalls the event and recovers at once, uninjured. Anticonvulsants have
  not helped. Video EEG during an attack and prolactin are normal.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.8, young: 1, middle: 0.45, old: 0.08}
female_share: 0.75
course: [weeks, months]
findings:
  seizure: 0.9
  nonepileptic_features: 0.82
  recurrent_seizures: 0.45
  emotional_stress: 0.55
  childhood_adversity: 0.3
  psychological_trauma: 0.22
  known_depression: 0.35
  anxiety: 0.35
  tearfulness: 0.2
  anticonvulsant: 0.3
  normal_brain_imaging: 0.35
  postictal_state: 0.06
  tongue_biting: 0.03
  ictal_incontinence: 0.05
  epileptiform_eeg: 0.02
settled_by: [Video EEG capturing a typical event]
treatments: [psychotherapy]
