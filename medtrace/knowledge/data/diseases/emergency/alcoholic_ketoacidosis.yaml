# Model-written; not reviewed by a clinician.
name: Alcoholic ketoacidosis
synonyms: [Alcoholic ketosis, Alcohol-induced ketoacidosis]
icd10cm: E87.29
urgency: emergency
department: emergency
summary: >-
  A malnourished chronic drinker ends a binge with a day or two of vomiting, abdominal pain and no food. The patient is
  alert, dehydrated, tachycardic and breathing fast, with a ketone smell. There is high anion gap metabolic acidosis
  with raised beta-hydroxybutyrate, low or normal glucose and little or no blood alcohol. Potassium, magnesium and
  phosphate are often low.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 0.6, middle: 1, old: 0.25}
female_share: 0.35
course: [hours, days]
findings:
  alcohol_excess: 0.96
  alcohol_cessation: 0.35
  poor_diet: 0.35
  malnutrition: 0.25
  vomiting: 0.85
  nausea: 0.8
  abdominal_pain: 0.65
  dehydration: 0.6
  tachycardia: 0.75
  tachypnoea: 0.6
  fruity_breath: 0.2
  ketosis: 0.88
  ketonuria: 0.55
  raised_anion_gap: 0.88
  metabolic_acidosis: 0.82
  hypoglycaemia: 0.25
  raised_lactate: 0.4
  hypokalaemia: 0.3
  hypomagnesaemia: 0.3
  hypophosphataemia: 0.25
  severe_hyperglycaemia: 0.02
  fever: 0.03
settled_by: ["Beta-hydroxybutyrate, glucose and blood gas"]
treatments: [supportive, medication]
