# Model-written; not reviewed by a clinician.
name: Short bowel syndrome
synonyms: [Short gut syndrome]
icd10cm: K90.829
urgency: urgent
department: gastroenterology
summary: >-
  After extensive small bowel resection for Crohn disease, mesenteric ischemia, volvulus or necrotizing enterocolitis,
  the patient has persistent watery or fatty diarrhea or high stoma output, with weight loss, dehydration and fatigue.
  Magnesium, potassium, albumin, vitamin B12 and fat-soluble vitamins are low, and parenteral nutrition is often needed.
per_100k: 0.6
age: {newborn: 1, infant: 0.7, child: 0.1, teen: 0.1, young: 0.35, middle: 0.6, old: 0.6}
female_share: 0.55
course: [weeks, months, years]
findings:
  bowel_resection: 0.97
  ileal_resection: 0.6
  chronic_diarrhoea: 0.85
  watery_diarrhoea: 0.6
  steatorrhoea: 0.5
  weight_loss: 0.75
  malnutrition: 0.6
  dehydration: 0.5
  fatigue: 0.55
  bloating: 0.35
  parenteral_nutrition: 0.5
  dx.crohn_disease: 0.3
  hypomagnesaemia: 0.45
  hypokalaemia: 0.35
  low_albumin: 0.4
  low_b12: 0.35
  low_vitamin_d: 0.55
  failure_to_thrive: 0.2
  fever: 0.04
settled_by: [Operative record of the remaining bowel length, Electrolytes and vitamin levels]
treatments: [supportive, medication, surgery]
