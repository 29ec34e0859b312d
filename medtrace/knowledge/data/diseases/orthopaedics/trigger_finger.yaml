# Model-written; not reviewed by a clinician.
name: Trigger finger
synonyms: [Stenosing flexor tenosynovitis, Trigger thumb, Trigger digit]
icd10cm: M65.30
urgency: routine
department: orthopaedics
summary: >-
  A middle-aged woman, often with diabetes or repeated gripping, has a finger or thumb that catches, clicks or locks in
  flexion and straightens with a painful snap, worst in the morning. A small tender nodule that moves with the tendon is
  felt in the palm at the base of the digit. The skin and joints are normal.
per_100k: 100
age: {newborn: 0, infant: 0.03, child: 0.04, teen: 0.01, young: 0.15, middle: 1, old: 0.8}
female_share: 0.68
course: [weeks, months]
findings:
  finger_triggering: 0.95
  hand_pain: 0.72
  diabetes: 0.3
  repetitive_use: 0.35
  palmar_cord: 0.2
  morning_stiffness: 0.25
  popping_sensation: 0.25
  joint_locking: 0.2
  numbness: 0.02
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication, surgery]
