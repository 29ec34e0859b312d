# Model-written; not reviewed by a clinician.
name: Cyclothymic disorder
synonyms: [Cyclothymia]
icd10cm: F34.0
urgency: routine
department: psychiatry
summary: >-
  For at least two years a young adult has had frequent ups and downs: several days of feeling energetic, confident and
  productive with less sleep, alternating with periods of mild sadness, tiredness and low motivation. Stable mood never
  lasts more than two months. Friends describe the patient as moody and unpredictable, but the swings are mild, work
  continues and thinking remains clear.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.5, young: 1, middle: 0.4, old: 0.1}
female_share: 0.52
course: [years]
findings:
  mood_swings: 0.7
  depressed_mood: 0.8
  increased_energy: 0.7
  elevated_mood: 0.5
  hypomanic_periods: 0.4
  decreased_need_for_sleep: 0.45
  fatigue: 0.45
  irritability: 0.35
  poor_concentration: 0.25
  avolition: 0.2
  hypersomnia: 0.2
  lifelong_pattern: 0.25
  suicidal_ideation: 0.02
  delusions: 0.01
  hallucinations: 0.01
settled_by: [Psychiatric interview with mood chart]
treatments: [psychotherapy, medication]
