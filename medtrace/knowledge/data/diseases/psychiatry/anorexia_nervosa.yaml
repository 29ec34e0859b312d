# Model-written; not reviewed by a clinician.
name: Anorexia nervosa
synonyms: [Anorexia nervosa restricting type, Anorexia nervosa binge-eating/purging type]
icd10cm: F50.00
urgency: urgent
department: psychiatry
implies: known_eating_disorder
summary: >-
  A high-achieving adolescent girl, often a dancer or athlete, has lost much weight through strict dieting and excessive
  exercise, sometimes with purging. Her body mass index is below 18.5, yet she believes she is fat and fears gaining
  weight. Periods have stopped. She is emaciated and cold, with bradycardia, hypotension, dry skin, lanugo and thinning
  hair. Low potassium, leukopenia, osteopenia and stress fractures occur.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 0.5, middle: 0.05, old: 0.01}
female_share: 0.92
course: [months, years]
findings:
  underweight: 0.9
  weight_loss: 0.78
  fear_of_weight_gain: 0.78
  food_restriction: 0.68
  excessive_exercise: 0.5
  amenorrhoea: 0.6
  bradycardia: 0.52
  hypotension: 0.35
  lanugo: 0.45
  dry_skin: 0.35
  cold_intolerance: 0.22
  hypothermia: 0.18
  fatigue: 0.4
  hair_loss: 0.18
  constipation: 0.2
  purging: 0.25
  binge_eating: 0.15
  hypokalaemia: 0.2
  low_bone_density: 0.18
  perfectionism: 0.15
  dizziness: 0.2
  parotid_swelling: 0.1
  russell_sign: 0.08
  obesity: 0.01
  social_withdrawal: 0.35
  malnutrition: 0.5
settled_by: [Clinical interview and body mass index, "Electrolytes, phosphate and ECG"]
treatments: [psychotherapy, supportive]
