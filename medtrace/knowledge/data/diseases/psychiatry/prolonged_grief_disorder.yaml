# Model-written; not reviewed by a clinician.
name: Prolonged grief disorder
synonyms: [Persistent complex bereavement disorder, Complicated grief, Pathological grief,
  Persistent complex bereavement]
icd10cm: F43.81
urgency: routine
department: psychiatry
summary: >-
  More than a year after losing a spouse or child, a person still yearns intensely for the deceased every day and is
  preoccupied with the death. They cannot accept the loss, keep belongings untouched or avoid all reminders, blame
  themselves and feel that life is empty and meaningless. They have withdrawn from friends and work and may wish to die
  to be reunited.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.1, young: 0.4, middle: 0.8, old: 1}
female_share: 0.68
course: [months, years]
findings:
  recent_bereavement: 0.95
  yearning_for_deceased: 0.8
  depressed_mood: 0.75
  tearfulness: 0.5
  guilt: 0.4
  social_withdrawal: 0.5
  functional_impairment: 0.4
  insomnia: 0.45
  avoids_reminders: 0.25
  emotional_numbing: 0.25
  hopelessness: 0.3
  suicidal_ideation: 0.25
  anhedonia: 0.35
  chronic_emptiness: 0.15
settled_by: [Clinical interview]
treatments: [psychotherapy]
