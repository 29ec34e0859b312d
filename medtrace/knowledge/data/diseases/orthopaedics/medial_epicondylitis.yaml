# Model-written; not reviewed by a clinician.
name: Medial epicondylitis
synonyms: [Golfer's elbow, Medial elbow tendinopathy]
icd10cm: M77.00
urgency: routine
department: orthopaedics
summary: >-
  A golfer, thrower or manual worker has gradual aching on the inner elbow and forearm that is worse with gripping and
  swinging. There is point tenderness over the medial epicondyle, and pain with resisted wrist flexion and pronation or
  passive wrist extension. Elbow motion is full, and the little finger occasionally tingles.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 0.5, middle: 1, old: 0.2}
female_share: 0.48
course: [weeks, months]
findings:
  elbow_pain: 0.98
  medial_epicondyle_tenderness: 0.94
  repetitive_use: 0.72
  worse_with_activity: 0.58
  sports_activity: 0.3
  arm_pain: 0.3
  point_tenderness: 0.3
  ulnar_numbness: 0.12
  joint_swelling: 0.03
  lateral_epicondyle_tenderness: 0.03
settled_by: [Clinical diagnosis]
treatments: [physiotherapy, medication]
