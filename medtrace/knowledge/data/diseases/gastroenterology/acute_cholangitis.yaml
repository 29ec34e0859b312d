# Model-written; not reviewed by a clinician.
name: Acute cholangitis
synonyms: [Ascending cholangitis, Cholangitis, Acute suppurative cholangitis, Bacterial cholangitis]
icd10cm: K83.09
urgency: emergency
department: gastroenterology
summary: >-
  An older adult with gallstones, a biliary stent or recent ERCP has high fever with rigors, right upper quadrant pain
  and jaundice; hypotension and confusion mark severe disease. There is leukocytosis with raised conjugated bilirubin,
  alkaline phosphatase and transaminases, and blood cultures often grow gram-negative rods. Ultrasound shows a dilated
  common bile duct, often with a stone.
per_100k: 14
age: {newborn: 0, infant: 0.005, child: 0.005, teen: 0.01, young: 0.15, middle: 0.55, old: 1}
female_share: 0.52
course: [hours, days]
findings:
  fever: 0.94
  chills: 0.62
  ruq_pain: 0.82
  jaundice: 0.8
  ruq_tenderness: 0.78
  nausea: 0.52
  vomiting: 0.42
  dark_urine: 0.35
  tachycardia: 0.72
  hypotension: 0.32
  confusion: 0.28
  recent_ercp: 0.14
  leucocytosis: 0.88
  raised_direct_bilirubin: 0.8
  raised_bilirubin: 0.9
  raised_alp: 0.88
  raised_transaminases: 0.7
  raised_ggt: 0.48
  gallstones: 0.6
  dilated_bile_ducts: 0.85
  bile_duct_stone: 0.48
  positive_blood_culture: 0.35
settled_by: [Abdominal ultrasound, Liver tests and blood cultures, ERCP]
treatments: [antibiotics, interventional]
