# Model-written; not reviewed by a clinician.
name: Vitamin A deficiency
synonyms: [Retinol deficiency, Hypovitaminosis A]
icd10cm: E50.9
urgency: routine
department: general_practice
summary: >-
  A malnourished child, or an adult with fat malabsorption from cystic fibrosis, pancreatic or liver disease or
  bariatric surgery, has trouble seeing in dim light and dry, gritty eyes. The conjunctivae are dry with foamy gray
  Bitot spots, and the cornea may cloud and ulcerate. The skin is dry with follicular hyperkeratosis, infections are
  frequent and serum retinol is low.
per_100k: 1
age: {newborn: 0.02, infant: 0.4, child: 1, teen: 0.4, young: 0.4, middle: 0.5, old: 0.4}
female_share: 0.48
course: [weeks, months]
findings:
  night_blindness: 0.85
  dry_eyes: 0.55
  bitot_spots: 0.5
  corneal_clouding: 0.15
  dry_skin: 0.5
  follicular_hyperkeratosis: 0.3
  malnutrition: 0.35
  poor_diet: 0.35
  malabsorption_history: 0.25
  steatorrhoea: 0.2
  cystic_fibrosis: 0.08
  gastric_surgery: 0.12
  immigrant: 0.2
  recurrent_infections: 0.2
  failure_to_thrive: 0.15
  bone_spicule_pigment: 0.01
settled_by: [Serum retinol, Eye examination]
treatments: [medication, lifestyle]
