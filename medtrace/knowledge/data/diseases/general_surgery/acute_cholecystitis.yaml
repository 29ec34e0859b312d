# Model-written; not reviewed by a clinician.
name: Acute cholecystitis
synonyms: [Cholecystitis, Acute calculous cholecystitis, Calculous cholecystitis, Emphysematous cholecystitis]
icd10cm: K81.0
urgency: emergency
department: general_surgery
summary: >-
  An overweight middle-aged woman with earlier biliary attacks has constant right upper quadrant pain for more than six
  hours after a fatty meal, radiating to the right shoulder, with fever, nausea and vomiting. Palpation under the right
  ribs arrests inspiration. There is leukocytosis with near-normal bilirubin. Ultrasound shows gallstones, a thickened
  gallbladder wall and pericholecystic fluid.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 0.9, old: 1}
female_share: 0.63
course: [hours, days]
findings:
  ruq_pain: 0.92
  ruq_tenderness: 0.92
  murphy_sign: 0.72
  fever: 0.68
  nausea: 0.78
  vomiting: 0.6
  fatty_food_trigger: 0.38
  postprandial_pain: 0.35
  radiation_to_scapula: 0.25
  radiation_to_shoulder: 0.28
  epigastric_pain: 0.28
  guarding: 0.4
  tachycardia: 0.45
  obesity: 0.52
  leucocytosis: 0.8
  raised_crp: 0.7
  gallstones: 0.88
  gallbladder_wall_thickening: 0.82
  nonfilling_gallbladder: 0.18
  jaundice: 0.07
  dilated_bile_ducts: 0.05
  marked_lipase: 0.01
  raised_bilirubin: 0.22
settled_by: [Abdominal ultrasound, HIDA scan]
treatments: [surgery, antibiotics]
