# Model-written; not reviewed by a clinician.
name: Lactose intolerance
synonyms: [Lactase deficiency, Lactose malabsorption, Secondary lactase deficiency]
icd10cm: E73.9
urgency: routine
department: general_practice
summary: >-
  An adolescent or adult, often of Asian or African ancestry or recovering from gastroenteritis, has bloating, cramps,
  flatulence and watery diarrhea within hours of milk or ice cream. Weight is stable and there is no blood or fever.
  Stool is acidic with a high osmotic gap, breath hydrogen rises after lactose, and the intestinal mucosa looks normal.
per_100k: 120
age: {newborn: 0, infant: 0.1, child: 0.6, teen: 1, young: 1, middle: 0.5, old: 0.3}
female_share: 0.52
course: [weeks, months, years]
findings:
  dairy_trigger: 0.8
  bloating: 0.85
  flatulence: 0.75
  diarrhoea: 0.8
  watery_diarrhoea: 0.45
  colicky_pain: 0.65
  worse_after_meals: 0.45
  episodic_symptoms: 0.35
  hyperactive_bowel_sounds: 0.22
  recent_gastroenteritis: 0.15
  asian_ancestry: 0.18
  positive_breath_hydrogen: 0.6
  acidic_stool: 0.35
  weight_loss: 0.03
  fever: 0.01
  rectal_bleeding: 0.01
  low_haemoglobin: 0.02
settled_by: [Lactose hydrogen breath test, Trial of lactose avoidance]
treatments: [lifestyle]
