# Model-written; not reviewed by a clinician.
name: Adjustment disorder
synonyms: [Adjustment disorder with depressed mood, Adjustment disorder with anxiety, Adjustment reaction,
  Adjustment disorder with mixed anxiety and depressed mood, Situational depression]
icd10cm: F43.20
urgency: routine
department: psychiatry
summary: >-
  Within three months of an identifiable life change such as a breakup, divorce, job loss, move or new diagnosis, a
  person becomes sad, tearful, anxious or irritable out of proportion to the event. Sleep and concentration suffer and
  work or school performance slips. Only a few depressive symptoms are present; appetite, energy and enjoyment of some
  activities are largely preserved. There is no earlier psychiatric illness.
per_100k: 600
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.8, young: 1, middle: 0.7, old: 0.4}
female_share: 0.6
course: [weeks, months]
findings:
  life_stressor: 0.78
  emotional_stress: 0.9
  depressed_mood: 0.72
  anxiety: 0.45
  tearfulness: 0.4
  insomnia: 0.42
  functional_impairment: 0.38
  poor_concentration: 0.3
  irritability: 0.25
  social_withdrawal: 0.28
  school_difficulty: 0.15
  fatigue: 0.25
  appetite_loss: 0.15
  anhedonia: 0.12
  guilt: 0.07
  suicidal_ideation: 0.04
  flashbacks: 0.01
  hallucinations: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy, supportive]
