# Model-written; not reviewed by a clinician.
name: Incisional hernia
synonyms: [Ventral incisional hernia]
icd10cm: K43.2
urgency: routine
department: general_surgery
summary: >-
  An obese adult with a previous laparotomy, often complicated by wound infection, has a slowly enlarging bulge beneath
  the scar with a dull ache on lifting. It becomes prominent on coughing or raising the head and reduces on lying down,
  when the edges of a fascial defect can be felt. CT shows fat or bowel passing through the defect.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.55
course: [months, years]
findings:
  incisional_bulge: 0.9
  abdominal_surgery: 0.92
  reducible_lump: 0.72
  cough_impulse: 0.65
  abdominal_mass: 0.35
  abdominal_pain: 0.4
  obesity: 0.55
  smoking: 0.32
  physical_strain: 0.2
  vomiting: 0.03
  fever: 0.01
settled_by: [Clinical diagnosis, Abdominal CT]
treatments: [surgery, observation]
