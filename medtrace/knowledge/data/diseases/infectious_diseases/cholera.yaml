# Model-written; not reviewed by a clinician.
name: Cholera
synonyms: [Vibrio cholerae infection]
icd10cm: A00.9
urgency: emergency
department: infectious_diseases
summary: >-
  After drinking unsafe water or eating shellfish in an endemic area or refugee camp, a patient has sudden, painless,
  enormous volumes of rice-water stool with vomiting and no fever. Within hours there are sunken eyes, poor skin turgor,
  muscle cramps and hypotension, with hypokalemia and metabolic acidosis. Stool shows darting, comma-shaped
  gram-negative rods and no leukocytes.
per_100k: 0.5
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  watery_diarrhoea: 0.99
  profuse_diarrhoea: 0.85
  rice_water_stool: 0.72
  vomiting: 0.62
  dehydration: 0.92
  tachycardia: 0.78
  hypotension: 0.58
  muscle_cramps: 0.35
  oliguria: 0.3
  polydipsia: 0.28
  foreign_travel: 0.65
  tropical_exposure: 0.65
  untreated_water: 0.48
  poor_sanitation: 0.3
  hypokalaemia: 0.55
  metabolic_acidosis: 0.48
  vibrio: 0.72
  fever: 0.05
  bloody_diarrhoea: 0.01
  faecal_leucocytes: 0.02
  dry_mouth: 0.65
  cool_extremities: 0.35
  kussmaul_breathing: 0.15
settled_by: [Stool culture or rapid test]
treatments: [supportive, antibiotics]
