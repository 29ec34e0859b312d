# Model-written; not reviewed by a clinician.
name: Finger dislocation
synonyms: [Dislocated finger, Proximal interphalangeal joint dislocation]
icd10cm: S63.259A
urgency: urgent
department: orthopaedics
implies: dislocation_seen
summary: >-
  A ball or fall has forced a finger backward. It is visibly crooked at a joint and cannot be bent. Radiographs show the
  dislocation, which is reduced and splinted.
per_100k: 25
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 1, young: 0.9, middle: 0.45, old: 0.2}
female_share: 0.25
course: [hours]
findings:
  hand_pain: 0.95
  trauma: 0.75
  limb_deformity: 0.8
  dislocation_seen: 0.85
  sports_activity: 0.55
  joint_swelling: 0.6
  reduced_range_of_motion: 0.8
  fracture_seen: 0.15
settled_by: [Finger X-ray]
treatments: [interventional, supportive]
