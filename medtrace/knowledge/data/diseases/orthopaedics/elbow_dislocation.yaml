# Model-written; not reviewed by a clinician.
name: Elbow dislocation
synonyms: [Posterior elbow dislocation, Dislocated elbow]
icd10cm: S53.106A
urgency: emergency
department: orthopaedics
summary: >-
  A teenager or young adult falls on an outstretched hand during sport and has severe elbow pain. The elbow is swollen,
  deformed and held flexed, with a prominent olecranon behind and a forearm that looks short. Ulnar or median numbness
  may occur. Radiographs show the ulna and radius displaced behind the humerus.
per_100k: 6
age: {newborn: 0, infant: 0.01, child: 0.3, teen: 1, young: 0.7, middle: 0.4, old: 0.3}
female_share: 0.45
course: [hours]
findings:
  elbow_pain: 0.98
  trauma: 0.97
  fall_on_outstretched_hand: 0.7
  fall: 0.85
  sports_activity: 0.45
  limb_deformity: 0.85
  joint_swelling: 0.85
  reduced_range_of_motion: 0.92
  dislocation_seen: 0.95
  fracture_seen: 0.3
  popping_sensation: 0.25
  ulnar_numbness: 0.1
  median_numbness: 0.04
  reduced_limb_pulses: 0.03
  bruising: 0.3
settled_by: [Elbow radiographs]
treatments: [interventional, physiotherapy]
