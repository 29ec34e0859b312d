# Model-written; not reviewed by a clinician.
name: Acalculous cholecystitis
synonyms: [Acute acalculous cholecystitis]
icd10cm: K81.0
urgency: emergency
department: general_surgery
is_a: acute_cholecystitis
summary: >-
  A critically ill patient who is ventilated, fasting or on parenteral nutrition after major surgery, trauma, burns or
  sepsis develops unexplained fever, leukocytosis and right upper quadrant tenderness, with mildly abnormal liver tests.
  Ultrasound shows a distended, thick-walled gallbladder with pericholecystic fluid and no stones, and the gallbladder
  does not fill on HIDA scan.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.35
course: [days]
findings:
  fever: 0.85
  ruq_pain: 0.58
  ruq_tenderness: 0.75
  murphy_sign: 0.35
  intensive_care_stay: 0.62
  critical_illness: 0.45
  ventilated: 0.42
  parenteral_nutrition: 0.35
  recent_surgery: 0.42
  sepsis: 0.28
  trauma: 0.2
  tachycardia: 0.62
  leucocytosis: 0.88
  raised_alp: 0.45
  raised_bilirubin: 0.42
  jaundice: 0.18
  gallbladder_wall_thickening: 0.92
  nonfilling_gallbladder: 0.28
  gallstones: 0.06
settled_by: [Abdominal ultrasound, HIDA scan]
treatments: [antibiotics, interventional, surgery]
