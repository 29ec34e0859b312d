# Model-written; not reviewed by a clinician.
name: Akathisia
synonyms: [Drug-induced akathisia, Neuroleptic-induced akathisia, Antipsychotic-induced akathisia, Acute akathisia]
icd10cm: G25.71
urgency: routine
department: psychiatry
summary: >-
  Days to weeks after starting or increasing an antipsychotic or antiemetic, a patient feels an unbearable inner
  restlessness and cannot sit still. The patient paces, rocks, crosses and uncrosses the legs and shifts from foot to
  foot throughout the day, with anxiety, irritability and poor sleep. Psychosis is no worse, and there is no fever or
  rigidity.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.4, young: 1, middle: 0.9, old: 0.4}
female_share: 0.5
course: [days, weeks]
findings:
  dopamine_blocker: 0.88
  antipsychotic: 0.8
  metoclopramide: 0.08
  ssri: 0.12
  dx.schizophrenia: 0.5
  new_medication: 0.55
  inner_restlessness: 0.8
  agitation: 0.7
  urge_to_move_legs: 0.35
  hyperactivity: 0.3
  anxiety: 0.45
  irritability: 0.3
  insomnia: 0.3
  fever: 0.01
  muscle_rigidity: 0.05
  confusion: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication]
