# Model-written; not reviewed by a clinician.
name: Liver laceration
synonyms: [Liver injury from trauma, Hepatic trauma, Liver hematoma, Liver rupture]
icd10cm: S36.113A
urgency: emergency
department: general_surgery
implies: liver_injury_seen
summary: >-
  After blunt or penetrating injury to the right lower chest or upper abdomen, a patient has right upper quadrant pain
  referred to the right shoulder, with bruising, guarding, tachycardia and hypotension. Right lower ribs may be
  fractured. Transaminases rise and hemoglobin falls. Ultrasound shows fluid in the hepatorenal recess and CT a
  laceration or subcapsular hematoma.
per_100k: 7
age: {newborn: 0, infant: 0.02, child: 0.3, teen: 0.8, young: 1, middle: 0.5, old: 0.3}
female_share: 0.35
course: [hours]
findings:
  trauma: 0.97
  abdominal_trauma: 0.62
  ruq_pain: 0.72
  ruq_tenderness: 0.75
  shoulder_tip_pain: 0.18
  tachycardia: 0.75
  hypotension: 0.5
  guarding: 0.45
  abdominal_wall_bruising: 0.35
  abdominal_distension: 0.25
  rib_fracture_seen: 0.32
  raised_transaminases: 0.62
  low_haemoglobin: 0.48
  free_abdominal_fluid: 0.72
  liver_injury_seen: 0.82
settled_by: [FAST ultrasound, Abdominal CT with contrast]
treatments: [observation, interventional, surgery]
