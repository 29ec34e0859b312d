# Model-written; not reviewed by a clinician.
name: Acute pancreatitis
synonyms: [Pancreatitis, Gallstone pancreatitis, Alcoholic pancreatitis, Necrotizing pancreatitis,
  Acute biliary pancreatitis, Hypertriglyceridemic pancreatitis, Post-ERCP pancreatitis]
icd10cm: K85.90
urgency: emergency
department: gastroenterology
summary: >-
  An adult with gallstones, heavy drinking, very high triglycerides or a recent ERCP has sudden, severe, constant
  epigastric pain boring through to the back, eased by leaning forward, with repeated vomiting. There is tachycardia,
  low fever, epigastric tenderness and quiet bowel sounds, rarely with flank bruising. Lipase exceeds three times
  normal. CT shows a swollen pancreas with surrounding stranding and fluid.
per_100k: 45
age: {newborn: 0, infant: 0.005, child: 0.04, teen: 0.1, young: 0.65, middle: 1, old: 1}
female_share: 0.47
course: [hours, days]
findings:
  epigastric_pain: 0.92
  severe_abdominal_pain: 0.68
  radiation_to_back: 0.65
  nausea: 0.85
  vomiting: 0.78
  epigastric_tenderness: 0.85
  guarding: 0.38
  positional_chest_pain: 0.18
  tachycardia: 0.62
  fever: 0.38
  reduced_bowel_sounds: 0.32
  abdominal_distension: 0.25
  alcohol_excess: 0.42
  gallstones: 0.38
  recent_ercp: 0.06
  severe_hypertriglyceridaemia: 0.08
  cullen_grey_turner_sign: 0.07
  raised_lipase: 0.96
  marked_lipase: 0.85
  leucocytosis: 0.68
  hypocalcaemia: 0.22
  raised_transaminases: 0.35
  peripancreatic_inflammation: 0.68
  cxr.effusion: 0.14
  pneumoperitoneum: 0.01
  hypotension: 0.1
  hypoxaemia: 0.14
  raised_urea: 0.25
  raised_ldh: 0.35
  hyperglycaemia: 0.35
settled_by: [Serum lipase, Abdominal ultrasound, Contrast CT]
treatments: [supportive, interventional, surgery]
