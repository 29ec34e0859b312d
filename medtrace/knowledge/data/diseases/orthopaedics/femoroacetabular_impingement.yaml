# Model-written; not reviewed by a clinician.
name: Femoroacetabular impingement
synonyms: [Hip impingement, Acetabular labral tear, Hip labral tear]
icd10cm: M25.859
urgency: routine
department: orthopaedics
summary: >-
  An active young adult has groin pain on sitting, squatting or pivoting, with clicking. Flexion with internal rotation
  is limited and painful. Imaging shows a cam or pincer shape, often with a labral tear.
per_100k: 40
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 1, young: 0.9, middle: 0.45, old: 0.2}
female_share: 0.52
course: [months, years]
findings:
  hip_pain: 0.92
  groin_pain: 0.75
  limited_hip_rotation: 0.65
  worse_with_activity: 0.65
  sports_activity: 0.55
  popping_sensation: 0.35
  joint_stiffness: 0.3
  fever: 0.01
settled_by: [Hip X-ray, MR arthrography]
treatments: [physiotherapy, surgery]
