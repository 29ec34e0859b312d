# Model-written; not reviewed by a clinician.
name: Gastrointestinal perforation
synonyms: [Bowel perforation, Perforated viscus, Intestinal perforation, Small bowel perforation, Colonic perforation,
  Hollow viscus perforation]
icd10cm: K63.1
urgency: emergency
department: general_surgery
summary: >-
  A patient with diverticulitis, obstruction, abdominal trauma or a recent colonoscopy develops sudden severe pain that
  spreads across the abdomen and is worse with any movement. There is fever, tachycardia and hypotension, with a
  distended, rigid, silent abdomen and diffuse rebound tenderness. Leukocytes and lactate are raised. Imaging shows free
  intraperitoneal air and fluid.
per_100k: 12
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  severe_abdominal_pain: 0.88
  diffuse_abdominal_pain: 0.65
  sudden_onset: 0.6
  diffuse_abdominal_tenderness: 0.72
  abdominal_rigidity: 0.68
  guarding: 0.85
  rebound_tenderness: 0.78
  reduced_bowel_sounds: 0.6
  abdominal_distension: 0.5
  fever: 0.6
  tachycardia: 0.8
  hypotension: 0.38
  vomiting: 0.45
  abdominal_trauma: 0.12
  recent_endoscopy: 0.1
  leucocytosis: 0.8
  raised_lactate: 0.42
  pneumoperitoneum: 0.85
  free_abdominal_fluid: 0.42
settled_by: [Abdominal CT, Upright chest radiograph]
treatments: [surgery, antibiotics]
