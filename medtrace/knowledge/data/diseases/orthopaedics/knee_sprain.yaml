# Model-written; not reviewed by a clinician.
name: Knee sprain
synonyms: [Sprained knee, Knee strain]
icd10cm: S83.90XA
urgency: routine
department: orthopaedics
summary: >-
  After a twist the knee is sore and slightly swollen, but bears weight. The ligaments are stable, it does not lock, and
  radiographs are normal.
per_100k: 200
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 1, young: 0.9, middle: 0.45, old: 0.2}
female_share: 0.45
course: [hours, days]
findings:
  knee_pain: 0.98
  twisting_injury: 0.7
  sports_activity: 0.45
  joint_swelling: 0.4
  limp: 0.4
  pain_on_movement: 0.55
  lachman_test: 0.02
  joint_locking: 0.02
  fracture_seen: 0.01
settled_by: [Examination with the Ottawa knee rules]
treatments: [supportive, physiotherapy]
