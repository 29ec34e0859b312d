# Model-written; not reviewed by a clinician.
name: Pancreatic cancer
synonyms: [Pancreatic adenocarcinoma, Pancreatic carcinoma, Pancreatic ductal adenocarcinoma,
  Carcinoma of the head of the pancreas, Adenocarcinoma of the pancreas]
icd10cm: C25.9
urgency: urgent
department: oncology
summary: >-
  An older smoker has marked weight loss, anorexia and progressive painless jaundice with itching, dark urine and pale
  stools, or gnawing epigastric pain radiating to the back. New diabetes, depression or migratory thrombophlebitis may
  precede it. The gallbladder is palpable and nontender. Bilirubin, alkaline phosphatase and CA 19-9 are raised. CT
  shows a pancreatic head mass with dilated bile and pancreatic ducts.
per_100k: 14
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.03, middle: 0.45, old: 1}
female_share: 0.48
course: [weeks, months]
findings:
  weight_loss: 0.88
  jaundice: 0.68
  painless_jaundice: 0.32
  epigastric_pain: 0.58
  radiation_to_back: 0.38
  appetite_loss: 0.6
  fatigue: 0.55
  dark_urine: 0.5
  pale_stool: 0.45
  itching: 0.38
  steatorrhoea: 0.18
  palpable_gallbladder: 0.3
  smoking: 0.58
  diabetes: 0.32
  dx.chronic_pancreatitis: 0.08
  palpable_cord: 0.08
  raised_direct_bilirubin: 0.65
  raised_alp: 0.72
  raised_ca199: 0.62
  pancreatic_mass: 0.88
  dilated_bile_ducts: 0.58
  dilated_pancreatic_duct: 0.38
  multiple_liver_lesions: 0.2
  fever: 0.04
  nausea: 0.38
  vomiting: 0.2
  abdominal_mass: 0.12
settled_by: [Pancreas-protocol CT, Endoscopic ultrasound with biopsy, CA 19-9]
treatments: [surgery, chemotherapy, interventional]
