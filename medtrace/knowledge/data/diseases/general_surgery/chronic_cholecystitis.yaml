# Model-written; not reviewed by a clinician.
name: Chronic cholecystitis
synonyms: [Chronic calculous cholecystitis]
icd10cm: K81.1
urgency: routine
department: general_surgery
summary: >-
  A middle-aged or older woman has months to years of recurrent dull right upper quadrant pain, bloating and nausea
  after fatty food, without fever or jaundice. Tenderness is slight and labs are normal. Imaging shows a shrunken,
  thick-walled or calcified gallbladder containing stones, and histology shows fibrosis, chronic inflammation and
  Rokitansky-Aschoff sinuses.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.72
course: [months, years]
findings:
  ruq_pain: 0.85
  episodic_symptoms: 0.68
  fatty_food_trigger: 0.55
  postprandial_pain: 0.48
  nausea: 0.52
  bloating: 0.35
  ruq_tenderness: 0.38
  obesity: 0.48
  gallstones: 0.9
  porcelain_gallbladder: 0.55
  gallbladder_wall_thickening: 0.52
  fever: 0.03
  jaundice: 0.02
  leucocytosis: 0.06
settled_by: [Abdominal ultrasound]
treatments: [surgery]
