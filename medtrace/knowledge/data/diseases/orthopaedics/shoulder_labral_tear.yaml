# Model-written; not reviewed by a clinician.
name: Glenoid labral tear
synonyms: [SLAP tear, SLAP lesion, Shoulder labral tear]
icd10cm: S43.439A
urgency: routine
department: orthopaedics
summary: >-
  A throwing athlete or someone who fell on the arm has deep shoulder pain with clicking, catching or a feeling of
  slipping on overhead movement. MR arthrography shows a torn labrum.
per_100k: 30
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 1, young: 0.9, middle: 0.45, old: 0.2}
female_share: 0.27
course: [weeks, months]
findings:
  shoulder_pain: 0.98
  overhead_activity: 0.6
  popping_sensation: 0.5
  sports_activity: 0.55
  joint_instability: 0.35
  trauma: 0.4
  pain_on_movement: 0.6
  bicipital_groove_tenderness: 0.25
settled_by: [MR arthrography, Arthroscopy]
treatments: [physiotherapy, surgery]
