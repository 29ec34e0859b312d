# Model-written; not reviewed by a clinician.
name: Lateral epicondylitis
synonyms: [Tennis elbow, Lateral elbow tendinopathy, Lateral epicondylalgia]
icd10cm: M77.10
urgency: routine
department: orthopaedics
summary: >-
  An adult who plays tennis or repeatedly grips tools has weeks of aching on the outer elbow spreading into the forearm,
  worse when shaking hands, lifting or turning a handle. There is point tenderness just distal to the lateral
  epicondyle, and pain with resisted wrist extension or passive wrist flexion. Elbow motion and sensation are normal.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 0.45, middle: 1, old: 0.2}
female_share: 0.5
course: [weeks, months]
findings:
  elbow_pain: 0.98
  lateral_epicondyle_tenderness: 0.94
  repetitive_use: 0.72
  worse_with_activity: 0.58
  arm_pain: 0.35
  point_tenderness: 0.3
  hand_weakness: 0.2
  construction_work: 0.15
  joint_swelling: 0.03
  numbness: 0.03
  medial_epicondyle_tenderness: 0.03
settled_by: [Clinical diagnosis]
treatments: [physiotherapy, medication]
