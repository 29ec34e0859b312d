# Model-written; not reviewed by a clinician.
name: Post-viral cough
synonyms: [Postinfectious cough]
icd10cm: R05.2
urgency: routine
by_exclusion: true
department: general_practice
implies: cough
summary: >-
  A dry cough goes on for some weeks after a cold, in someone who is otherwise well, with a clear chest.
per_100k: 500
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.58
course: [weeks]
findings:
  cough: 0.99
  dry_cough: 0.7
  recent_viral_illness: 0.9
  feels_well: 0.35
  postnasal_drip: 0.25
  fever: 0.02
  haemoptysis: 0.01
  weight_loss: 0.01
  crackles: 0.01
settled_by: [History and examination, Chest radiograph if it lasts]
treatments: [observation, supportive]
