# Model-written; not reviewed by a clinician.
name: Large bowel obstruction
synonyms: [Colonic obstruction, Large intestinal obstruction]
icd10cm: K56.609
urgency: emergency
department: general_surgery
implies: known_bowel_obstruction
is_a: bowel_obstruction
summary: >-
  An older adult with recent change in bowel habit or weight loss has days of increasing abdominal distension, lower
  abdominal cramps and complete constipation, with vomiting only late. The abdomen is tympanitic and the rectum empty.
  Imaging shows a dilated colon with haustral markings up to a cut-off, often at a sigmoid tumor or stricture, with no
  gas in the rectum.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.5
course: [days]
findings:
  abdominal_distension: 0.95
  obstipation: 0.85
  abdominal_pain: 0.88
  colicky_pain: 0.55
  vomiting: 0.4
  nausea: 0.5
  tympanic_abdomen: 0.55
  hyperactive_bowel_sounds: 0.42
  empty_rectum: 0.35
  altered_bowel_habit: 0.35
  weight_loss: 0.3
  dilated_colon: 0.92
  transition_point: 0.55
  colonic_mass: 0.45
  bowel_air_fluid_levels: 0.35
  fever: 0.08
settled_by: [Abdominal CT]
treatments: [surgery, interventional]
