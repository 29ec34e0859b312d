# Model-written; not reviewed by a clinician.
name: Seasonal affective disorder
synonyms: [Major depressive disorder with seasonal pattern, Winter depression, Seasonal depression]
icd10cm: F33.9
urgency: routine
department: psychiatry
is_a: major_depressive_disorder
summary: >-
  A young adult living at a northern latitude becomes low, tired and uninterested every fall and winter and recovers
  completely in spring. During these months the patient oversleeps, craves carbohydrates, gains weight, concentrates
  poorly and withdraws from friends. The same pattern has occurred for at least two consecutive years, with normal mood
  and functioning in summer. Examination and laboratory tests are normal.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.4, young: 1, middle: 0.6, old: 0.15}
female_share: 0.72
course: [weeks, months]
findings:
  seasonal_mood_pattern: 0.85
  depressed_mood: 0.88
  hypersomnia: 0.65
  fatigue: 0.8
  anhedonia: 0.6
  weight_gain: 0.55
  increased_appetite: 0.5
  poor_concentration: 0.5
  social_withdrawal: 0.35
  irritability: 0.25
  guilt: 0.2
  known_depression: 0.3
  functional_impairment: 0.25
  previous_mania: 0.01
settled_by: [Clinical interview with seasonal history]
treatments: [lifestyle, medication, psychotherapy]
