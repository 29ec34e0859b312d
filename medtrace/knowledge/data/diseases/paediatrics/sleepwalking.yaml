# Model-written; not reviewed by a clinician.
name: Sleepwalking disorder
synonyms: [Somnambulism, Sleepwalking]
icd10cm: F51.3
urgency: routine
department: paediatrics
summary: >-
  A school-age child gets out of bed in the first third of the night and wanders about with open eyes and a blank face,
  sometimes opening doors or eating. The child barely responds, is hard to wake and briefly confused if woken, and
  remembers nothing in the morning. Sleep loss, fever and, in adults, zolpidem provoke episodes. A parent often did the
  same. Examination is normal.
per_100k: 20
age: {newborn: 0, infant: 0, child: 1, teen: 0.5, young: 0.12, middle: 0.05, old: 0.02}
female_share: 0.48
course: [weeks, months]
findings:
  walking_in_sleep: 0.92
  no_recall_of_night_episode: 0.75
  confusion: 0.28
  staring_spells: 0.2
  episodic_symptoms: 0.35
  family_similar_illness: 0.25
  emotional_stress: 0.2
  sedative: 0.1
  screaming_in_sleep: 0.1
  recalls_dream: 0.02
  tongue_biting: 0.01
settled_by: [Clinical diagnosis, Video polysomnography if atypical]
treatments: [observation, lifestyle]
