# Model-written; not reviewed by a clinician.
name: Biliary colic
synonyms: [Cholelithiasis, Symptomatic cholelithiasis, Gallstone disease, Symptomatic gallstones, Gallstones]
icd10cm: K80.20
urgency: routine
department: general_surgery
summary: >-
  An overweight woman in her forties has recurrent attacks of steady right upper quadrant or epigastric pain after fatty
  meals, radiating to the right shoulder blade with nausea and settling within a few hours. She is afebrile with little
  tenderness and no jaundice. White count, liver tests and lipase are normal. Ultrasound shows mobile shadowing stones
  in a thin-walled gallbladder.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.08, young: 0.7, middle: 1, old: 0.8}
female_share: 0.72
course: [hours, weeks, months]
findings:
  ruq_pain: 0.85
  epigastric_pain: 0.35
  fatty_food_trigger: 0.58
  postprandial_pain: 0.58
  episodic_symptoms: 0.68
  colicky_pain: 0.35
  radiation_to_scapula: 0.3
  radiation_to_shoulder: 0.25
  nausea: 0.65
  vomiting: 0.35
  obesity: 0.55
  ruq_tenderness: 0.32
  oestrogen_use: 0.14
  gallstones: 0.92
  fever: 0.02
  murphy_sign: 0.04
  jaundice: 0.02
  leucocytosis: 0.05
  gallbladder_wall_thickening: 0.03
  dilated_bile_ducts: 0.02
settled_by: [Abdominal ultrasound]
treatments: [surgery, lifestyle]
