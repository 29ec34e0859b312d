# Model-written; not reviewed by a clinician.
name: Antidepressant discontinuation syndrome
synonyms: [SSRI discontinuation syndrome, SSRI withdrawal, Antidepressant withdrawal,
  Serotonin discontinuation syndrome]
icd10cm: T43.205A
urgency: routine
department: psychiatry
summary: >-
  Two to four days after abruptly stopping or running out of paroxetine, venlafaxine or another antidepressant, a
  patient has dizziness, nausea, headache, fatigue, sweating and flu-like aches, with brief electric shock sensations in
  the head. Insomnia, vivid dreams, irritability, anxiety and tearfulness are common. Temperature and examination are
  normal.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.4, young: 1, middle: 0.9, old: 0.4}
female_share: 0.68
course: [days]
findings:
  ssri: 0.6
  snri: 0.35
  known_depression: 0.75
  drug_withdrawal: 0.5
  missed_medication: 0.6
  dizziness: 0.7
  nausea: 0.55
  headache: 0.45
  fatigue: 0.45
  brain_zaps: 0.35
  paraesthesia: 0.35
  irritability: 0.5
  anxiety: 0.45
  insomnia: 0.45
  nightmares: 0.2
  myalgia: 0.25
  malaise: 0.35
  sweating: 0.25
  fever: 0.02
  clonus: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication]
