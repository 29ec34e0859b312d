# Model-written; not reviewed by a clinician.
name: Postpartum blues
synonyms: [Baby blues, Maternity blues]
icd10cm: O90.6
urgency: routine
by_exclusion: true
department: obstetrics
summary: >-
  A new mother two to ten days after an uncomplicated delivery is tearful, irritable and overwhelmed, with mood that
  swings quickly between happy and sad. She is tired, anxious and sleeping poorly, but still enjoys and takes good care
  of her baby. Symptoms are mild, peak around the fifth day and fade within two weeks. Thinking is clear and examination
  is normal.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.05, old: 0}
female_share: 1
only: {sex: F}
course: [days]
findings:
  postpartum: 0.98
  tearfulness: 0.75
  depressed_mood: 0.6
  mood_swings: 0.5
  irritability: 0.5
  fatigue: 0.6
  insomnia: 0.5
  anxiety: 0.4
  emotional_stress: 0.3
  breastfeeding: 0.35
  poor_concentration: 0.15
  anhedonia: 0.05
  suicidal_ideation: 0.01
  hallucinations: 0.01
settled_by: ["Clinical diagnosis, with review at two weeks"]
treatments: [supportive, observation]
