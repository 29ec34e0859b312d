# Model-written; not reviewed by a clinician.
name: Malnutrition
synonyms: [Protein-calorie malnutrition, Protein-energy malnutrition]
icd10cm: E46
urgency: routine
department: general_practice
term: malnutrition
summary: >-
  A frail or chronically ill person eats little and has lost weight, fat and muscle.
per_100k: 100
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.55
course: [weeks, months]
findings:
  malnutrition: 0.85
  weight_loss: 0.85
  appetite_loss: 0.7
  underweight: 0.6
  low_albumin: 0.55
  generalised_weakness: 0.55
  muscle_atrophy: 0.4
  poor_diet: 0.5
settled_by: [Weight and dietary history]
treatments: [supportive, lifestyle]
