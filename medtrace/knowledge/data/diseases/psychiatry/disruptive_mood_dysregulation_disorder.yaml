# Model-written; not reviewed by a clinician.
name: Disruptive mood dysregulation disorder
synonyms: [DMDD]
icd10cm: F34.81
urgency: routine
department: psychiatry
summary: >-
  A child aged 6 to 18 has had severe verbal or physical temper outbursts three or more times a week for over a year,
  beginning before age 10. The outbursts are grossly out of proportion to minor frustrations and occur at home and at
  school. Between them the child is persistently irritable or angry most of the day, nearly every day. Sleep need is
  normal.
per_100k: 25
age: {newborn: 0, infant: 0, child: 1, teen: 0.6, young: 0.003, middle: 0, old: 0}
female_share: 0.33
course: [months, years]
findings:
  anger_outbursts: 0.95
  irritability: 0.9
  aggression: 0.5
  school_difficulty: 0.35
  defiance: 0.3
  truancy: 0.2
  depressed_mood: 0.22
  few_friends: 0.22
  mood_swings: 0.2
  elevated_mood: 0.01
  decreased_need_for_sleep: 0.01
  law_breaking: 0.02
settled_by: [Clinical interview with parent and teacher reports]
treatments: [psychotherapy, medication]
