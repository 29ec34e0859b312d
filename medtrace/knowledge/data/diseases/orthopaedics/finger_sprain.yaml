# Model-written; not reviewed by a clinician.
name: Finger sprain
synonyms: [Jammed finger, Sprained finger, Volar plate injury]
icd10cm: S63.619A
urgency: routine
department: orthopaedics
summary: >-
  A ball or a fall has jammed or bent back a finger. Its middle joint is swollen, bruised and stiff but straight and
  stable, the tendons work, and radiographs are normal.
per_100k: 150
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 1, young: 0.9, middle: 0.45, old: 0.2}
female_share: 0.42
course: [hours, days]
findings:
  hand_pain: 0.95
  trauma: 0.65
  sports_activity: 0.55
  joint_swelling: 0.65
  bruising: 0.35
  reduced_range_of_motion: 0.5
  limb_deformity: 0.02
  fracture_seen: 0.02
settled_by: [Examination, Finger X-ray]
treatments: [supportive]
