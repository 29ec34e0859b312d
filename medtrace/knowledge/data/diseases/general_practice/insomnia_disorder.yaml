# Model-written; not reviewed by a clinician.
name: Insomnia disorder
synonyms: [Primary insomnia, Chronic insomnia, Psychophysiological insomnia, Insomnia]
icd10cm: G47.00
urgency: routine
department: general_practice
summary: >-
  An adult has had trouble falling or staying asleep at least three nights a week for more than three months despite
  enough time in bed. The patient lies awake watching the clock and worrying about sleep, and is tired, irritable and
  unfocused by day. Evening caffeine, screens, naps and irregular hours often contribute. Mood and interests are
  preserved, and the examination is normal.
per_100k: 900
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.3, young: 0.8, middle: 1, old: 1}
female_share: 0.6
course: [months, years]
findings:
  insomnia: 0.98
  sleep_onset_insomnia: 0.7
  fatigue: 0.68
  daytime_sleepiness: 0.38
  poor_concentration: 0.4
  irritability: 0.32
  early_waking: 0.25
  unrefreshing_sleep: 0.3
  emotional_stress: 0.35
  caffeine_excess: 0.2
  anxiety: 0.25
  anhedonia: 0.02
  snoring: 0.04
  urge_to_move_legs: 0.01
  guilt: 0.02
settled_by: [Sleep history and diary]
treatments: [psychotherapy, lifestyle, medication]
