# Model-written; not reviewed by a clinician.
name: Motion sickness
synonyms: [Seasickness]
icd10cm: T75.3XXA
urgency: routine
department: general_practice
summary: >-
  Travel by car, boat or air brings nausea, pallor, sweating, dizziness and vomiting, which settle when the motion
  stops. Hearing and the neurological examination are normal.
per_100k: 40
age: {newborn: 0, infant: 0.05, child: 1, teen: 1, young: 0.35, middle: 0.08, old: 0.02}
female_share: 0.6
course: [hours]
findings:
  nausea: 0.95
  vomiting: 0.5
  dizziness: 0.6
  pallor: 0.35
  sweating: 0.35
  headache: 0.28
  hearing_loss: 0.01
  fever: 0.01
settled_by: [History]
treatments: [medication, lifestyle]
