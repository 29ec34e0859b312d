# Model-written; not reviewed by a clinician.
name: Sleep terror disorder
synonyms: [Night terrors, Sleep terrors, Pavor nocturnus]
icd10cm: F51.4
urgency: routine
department: paediatrics
summary: >-
  A preschool or young school-age child suddenly sits up screaming one to three hours after falling asleep, looking
  terrified, flushed and sweaty with a racing heart. The child does not respond to parents, cannot be consoled or fully
  woken and falls back asleep within minutes. Next morning there is no memory of the episode or any dream. Daytime
  behavior, development and examination are normal.
per_100k: 30
age: {newborn: 0, infant: 0.05, child: 1, teen: 0.1, young: 0.03, middle: 0.01, old: 0.003}
female_share: 0.45
course: [weeks, months]
findings:
  screaming_in_sleep: 0.9
  no_recall_of_night_episode: 0.75
  sweating: 0.45
  inconsolable_crying: 0.42
  episodic_symptoms: 0.4
  anxiety: 0.3
  tachycardia: 0.22
  confusion: 0.22
  agitation: 0.2
  walking_in_sleep: 0.12
  emotional_stress: 0.18
  recalls_dream: 0.02
  tongue_biting: 0.01
settled_by: [Clinical diagnosis]
treatments: [observation, lifestyle]
