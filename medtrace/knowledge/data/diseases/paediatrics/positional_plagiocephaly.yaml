# Model-written; not reviewed by a clinician.
name: Positional plagiocephaly
synonyms: [Plagiocephaly, Flat head syndrome]
icd10cm: Q67.3
urgency: routine
department: paediatrics
summary: >-
  The back of an infant's head is flat on one side, with the ear pushed forward, from lying the same way. The sutures
  are open and the head grows normally.
per_100k: 200
age: {newborn: 0.3, infant: 1, child: 0.1, teen: 0.005, young: 0, middle: 0, old: 0}
female_share: 0.38
course: [weeks, months]
findings:
  deformity_anywhere: 0.4
  torticollis: 0.25
  prematurity: 0.18
  feels_well: 0.45
  developmental_delay: 0.04
  bulging_fontanelle: 0.01
settled_by: [Examination of the head]
treatments: [physiotherapy, observation]
