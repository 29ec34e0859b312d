# Model-written; not reviewed by a clinician.
name: Delayed sleep phase disorder
synonyms: [Delayed sleep-wake phase disorder, Delayed sleep phase syndrome]
icd10cm: G47.21
urgency: routine
department: general_practice
summary: >-
  An adolescent or young adult cannot fall asleep until two to four in the morning and struggles to wake for school or
  work, arriving late and feeling sleepy through the morning. On weekends and vacations the patient sleeps soundly until
  noon and wakes refreshed. Alertness is best in the evening. Mood, examination and sleep quality are normal, and a
  diary shows a stable late schedule.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 0.6, middle: 0.08, old: 0.01}
female_share: 0.45
course: [months, years]
findings:
  late_sleep_schedule: 0.85
  sleep_onset_insomnia: 0.85
  daytime_sleepiness: 0.72
  fatigue: 0.55
  poor_concentration: 0.32
  school_difficulty: 0.3
  functional_impairment: 0.22
  irritability: 0.18
  caffeine_excess: 0.15
  early_waking: 0.01
  cataplexy: 0.01
  anhedonia: 0.03
settled_by: [Sleep diary or actigraphy]
treatments: [lifestyle, medication]
