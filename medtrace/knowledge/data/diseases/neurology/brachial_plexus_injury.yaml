# Model-written; not reviewed by a clinician.
name: Brachial plexus injury
synonyms: [Brachial plexopathy, Brachial plexus avulsion]
icd10cm: S14.3XXA
urgency: urgent
department: neurology
summary: >-
  After a motorcycle crash, a dislocation or traction on the arm, the arm is weak and numb across several nerves, with
  lost reflexes and burning pain.
per_100k: 4
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.6, young: 1, middle: 0.7, old: 0.3}
female_share: 0.15
course: [hours, days, weeks, months]
findings:
  arm_weakness: 0.96
  trauma: 0.78
  numbness: 0.8
  hyporeflexia: 0.65
  neuropathic_pain: 0.5
  shoulder_pain: 0.5
  muscle_atrophy: 0.4
  horner_syndrome: 0.12
settled_by: [EMG, MRI of the plexus]
treatments: [physiotherapy, surgery]
