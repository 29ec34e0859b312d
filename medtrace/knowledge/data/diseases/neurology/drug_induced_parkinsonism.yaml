# Model-written; not reviewed by a clinician.
name: Drug-induced parkinsonism
synonyms: [Neuroleptic-induced parkinsonism, Medication-induced parkinsonism, Antipsychotic-induced parkinsonism,
  Pseudoparkinsonism]
icd10cm: G21.19
urgency: routine
department: neurology
summary: >-
  Weeks to a few months after starting an antipsychotic, metoclopramide or prochlorperazine, a patient becomes slow and
  stiff, with a masked face, soft voice, drooling, reduced arm swing and a shuffling gait. Cogwheel rigidity and tremor
  are symmetric. Smell is preserved, there is no fever, and brain and dopamine transporter imaging are normal.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.08, young: 0.25, middle: 0.5, old: 1}
female_share: 0.6
course: [weeks, months]
findings:
  dopamine_blocker: 0.93
  antipsychotic: 0.72
  metoclopramide: 0.22
  dx.schizophrenia: 0.45
  new_medication: 0.4
  parkinsonism: 0.9
  bradykinesia: 0.8
  cogwheel_rigidity: 0.65
  resting_tremor: 0.55
  masked_face: 0.5
  shuffling_gait: 0.55
  drooling: 0.15
  orofacial_dyskinesia: 0.12
  recurrent_falls: 0.15
  anosmia: 0.01
  fever: 0.01
  dream_enactment: 0.01
settled_by: [Clinical diagnosis with drug review, Dopamine transporter scan]
treatments: [medication]
