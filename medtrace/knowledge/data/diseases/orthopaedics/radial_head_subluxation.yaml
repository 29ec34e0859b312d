# Model-written; not reviewed by a clinician.
name: Radial head subluxation
synonyms: [Nursemaid's elbow, Pulled elbow, Annular ligament displacement]
icd10cm: S53.033A
urgency: urgent
department: orthopaedics
summary: >-
  A toddler cries and stops using one arm after being pulled, lifted or swung by the hand. The child is comfortable at
  rest and holds the arm close to the body with the elbow slightly flexed and the forearm pronated, resisting
  supination. There is no swelling, bruising or deformity, and hand movement and pulses are normal.
per_100k: 35
age: {newborn: 0, infant: 0.4, child: 1, teen: 0.002, young: 0, middle: 0, old: 0}
female_share: 0.58
course: [hours]
findings:
  arm_held_pronated: 0.92
  arm_pulled: 0.78
  elbow_pain: 0.52
  arm_pain: 0.48
  sudden_onset: 0.5
  reduced_range_of_motion: 0.5
  pain_on_movement: 0.45
  localised_swelling: 0.02
  bruising: 0.02
  fracture_seen: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [interventional]
