# Model-written; not reviewed by a clinician.
name: Splenic rupture
synonyms: [Splenic laceration, Ruptured spleen, Splenic injury, Splenic trauma]
icd10cm: S36.09XA
urgency: emergency
department: general_surgery
summary: >-
  After a car crash, fall or sports blow to the left side, or minor trauma during mononucleosis, a patient has left
  upper quadrant pain referred to the left shoulder, with lightheadedness. There is tachycardia, hypotension, pallor and
  guarding, often with left lower rib fractures. Hemoglobin falls. Ultrasound shows free fluid and CT a lacerated spleen
  with surrounding blood.
per_100k: 8
age: {newborn: 0, infant: 0.02, child: 0.3, teen: 0.9, young: 1, middle: 0.5, old: 0.3}
female_share: 0.33
course: [hours]
findings:
  trauma: 0.88
  abdominal_trauma: 0.55
  luq_pain: 0.72
  luq_tenderness: 0.72
  shoulder_tip_pain: 0.3
  shoulder_pain: 0.3
  radiation_to_shoulder: 0.25
  tachycardia: 0.8
  hypotension: 0.58
  pallor: 0.4
  dizziness: 0.3
  guarding: 0.48
  abdominal_distension: 0.25
  abdominal_wall_bruising: 0.28
  rib_fracture_seen: 0.32
  dx.infectious_mononucleosis: 0.08
  low_haemoglobin: 0.52
  free_abdominal_fluid: 0.78
  splenic_injury_seen: 0.75
settled_by: [FAST ultrasound, Abdominal CT with contrast]
treatments: [surgery, interventional, observation]
