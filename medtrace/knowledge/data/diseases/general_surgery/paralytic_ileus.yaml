# Model-written; not reviewed by a clinician.
name: Paralytic ileus
synonyms: [Postoperative ileus, Adynamic ileus, Ileus]
icd10cm: K56.0
urgency: urgent
department: general_surgery
summary: >-
  A few days after abdominal surgery, or with opioids or hypokalemia, a patient has nausea, vomiting, constant mild
  discomfort and a distended abdomen, and has passed no gas or stool. The abdomen is tympanitic with absent or sluggish
  bowel sounds and no peritoneal signs. Radiograph shows uniformly gas-filled small bowel and colon without a transition
  point.
per_100k: 40
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 1}
female_share: 0.5
course: [days]
findings:
  abdominal_distension: 0.92
  reduced_bowel_sounds: 0.88
  obstipation: 0.8
  nausea: 0.72
  vomiting: 0.55
  abdominal_pain: 0.6
  tympanic_abdomen: 0.45
  recent_surgery: 0.8
  abdominal_surgery: 0.6
  opioid: 0.5
  hypokalaemia: 0.3
  diffuse_bowel_gas: 0.65
  dilated_small_bowel: 0.55
  dilated_colon: 0.35
  hyperactive_bowel_sounds: 0.02
  transition_point: 0.02
  rebound_tenderness: 0.03
  fever: 0.07
settled_by: [Abdominal radiograph or CT, Electrolytes]
treatments: [supportive]
