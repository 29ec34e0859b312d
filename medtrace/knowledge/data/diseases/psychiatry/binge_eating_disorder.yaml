# Model-written; not reviewed by a clinician.
name: Binge eating disorder
synonyms: [Compulsive overeating]
icd10cm: F50.819
urgency: routine
department: psychiatry
implies: known_eating_disorder
summary: >-
  An overweight adult has had at least weekly episodes for three months of rapidly eating very large amounts of food
  with a sense of lost control. The patient eats when not hungry, alone out of embarrassment and until uncomfortably
  full, then feels disgusted, guilty and depressed. Stress triggers the episodes. Nothing is done to compensate, and
  weight has steadily risen. Teeth, parotid glands and electrolytes are normal.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.5, young: 1, middle: 0.7, old: 0.1}
female_share: 0.65
course: [months, years]
findings:
  binge_eating: 0.97
  obesity: 0.75
  weight_gain: 0.55
  guilt: 0.58
  depressed_mood: 0.38
  emotional_stress: 0.38
  low_self_esteem: 0.2
  fear_of_weight_gain: 0.25
  increased_appetite: 0.2
  anxiety: 0.2
  purging: 0.01
  russell_sign: 0.01
  enamel_erosion: 0.01
  hypokalaemia: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy, medication, lifestyle]
