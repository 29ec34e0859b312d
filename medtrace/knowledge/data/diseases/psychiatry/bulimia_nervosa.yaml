# Model-written; not reviewed by a clinician.
name: Bulimia nervosa
synonyms: [Bulimia]
icd10cm: F50.20
urgency: routine
department: psychiatry
implies: known_eating_disorder
summary: >-
  A young woman of normal or slightly high weight has weekly episodes of uncontrolled eating followed by shame and
  self-induced vomiting, laxatives, fasting or hard exercise. She is preoccupied with her shape. Examination shows
  painless swelling of both parotid glands, eroded dental enamel and calluses on the knuckles. Laboratory tests show
  hypokalemic, hypochloremic metabolic alkalosis and raised amylase. Menses may be irregular.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.9, young: 1, middle: 0.1, old: 0.01}
female_share: 0.92
course: [months, years]
findings:
  binge_eating: 0.72
  purging: 0.68
  fear_of_weight_gain: 0.62
  parotid_swelling: 0.5
  enamel_erosion: 0.55
  russell_sign: 0.5
  hypokalaemia: 0.45
  metabolic_alkalosis: 0.35
  hypochloraemia: 0.3
  guilt: 0.3
  vomiting: 0.4
  laxative: 0.25
  excessive_exercise: 0.3
  food_restriction: 0.3
  irregular_periods: 0.22
  poor_dentition: 0.25
  depressed_mood: 0.25
  sore_throat: 0.12
  dehydration: 0.15
  underweight: 0.02
  lanugo: 0.01
  low_self_esteem: 0.55
  oesophagitis: 0.15
settled_by: [Clinical interview, Electrolytes and ECG]
treatments: [psychotherapy, medication]
