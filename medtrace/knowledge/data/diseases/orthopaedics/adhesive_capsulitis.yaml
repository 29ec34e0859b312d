# Model-written; not reviewed by a clinician.
name: Adhesive capsulitis
synonyms: [Frozen shoulder]
icd10cm: M75.00
urgency: routine
department: orthopaedics
summary: >-
  A woman of 40 to 60, often with diabetes, thyroid disease or recent arm immobilization, has months of dull shoulder
  pain, worse at night, followed by progressive stiffness that prevents dressing or reaching behind the back. Both
  active and passive movement are restricted in every direction, most of all external rotation. Strength and radiographs
  are normal.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.08, middle: 1, old: 0.45}
female_share: 0.64
course: [months]
findings:
  shoulder_pain: 0.94
  global_shoulder_restriction: 0.88
  reduced_range_of_motion: 0.95
  joint_stiffness: 0.75
  night_pain: 0.52
  overhead_activity: 0.45
  diabetes: 0.38
  dx.hypothyroidism: 0.14
  immobility: 0.14
  rotator_cuff_weakness: 0.06
  joint_swelling: 0.02
  raised_esr: 0.04
  fever: 0.01
settled_by: [Clinical diagnosis, Shoulder X-ray]
treatments: [physiotherapy, medication, interventional]
