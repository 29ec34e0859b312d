# Model-written; not reviewed by a clinician.
name: Rectus sheath haematoma
synonyms: [Rectus sheath hematoma, Abdominal wall hematoma]
icd10cm: M79.81
urgency: urgent
department: general_surgery
implies: abdominal_wall_mass
summary: >-
  An older woman on an anticoagulant has sudden, one-sided lower abdominal pain after a bout of coughing or an abdominal
  injection. There is a firm, tender mass that does not cross the midline and remains palpable and more painful when she
  tenses the abdominal wall, with later bruising. Hemoglobin falls, and CT shows blood within the rectus muscle.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.68
course: [hours, days]
findings:
  abdominal_pain: 0.95
  lower_abdominal_pain: 0.5
  sudden_onset: 0.55
  abdominal_wall_mass: 0.8
  abdominal_mass: 0.65
  abdominal_tenderness: 0.85
  abdominal_wall_bruising: 0.35
  anticoagulant_use: 0.75
  cough: 0.42
  low_haemoglobin: 0.6
  prolonged_pt: 0.38
  tachycardia: 0.35
  fever: 0.05
settled_by: [Abdominal CT]
treatments: [supportive, interventional]
