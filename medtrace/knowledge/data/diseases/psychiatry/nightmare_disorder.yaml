# Model-written; not reviewed by a clinician.
name: Nightmare disorder
synonyms: [Dream anxiety disorder]
icd10cm: F51.5
urgency: routine
department: psychiatry
summary: >-
  A child or young adult repeatedly wakes in the second half of the night from long, vivid, frightening dreams. On
  waking the patient is quickly alert and oriented, can be comforted and describes the dream in detail, still
  remembering it next morning. There is fear of going back to sleep and daytime tiredness. Episodes increase with
  stress. Development and examination are normal.
per_100k: 25
age: {newborn: 0, infant: 0, child: 1, teen: 0.5, young: 0.35, middle: 0.15, old: 0.08}
female_share: 0.58
course: [weeks, months]
findings:
  nightmares: 0.95
  recalls_dream: 0.7
  screaming_in_sleep: 0.35
  insomnia: 0.45
  anxiety: 0.42
  sweating: 0.22
  emotional_stress: 0.32
  fatigue: 0.25
  daytime_sleepiness: 0.18
  no_recall_of_night_episode: 0.02
  flashbacks: 0.02
  dream_enactment: 0.02
settled_by: [Clinical diagnosis]
treatments: [psychotherapy, observation]
