# Model-written; not reviewed by a clinician.
name: Wrist sprain
synonyms: [Sprained wrist]
icd10cm: S63.509A
urgency: routine
department: orthopaedics
summary: >-
  After a fall on the outstretched hand or a twist, the wrist is painful and mildly swollen, and hurts to move. There is
  no deformity or snuffbox tenderness, and radiographs are normal.
per_100k: 180
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 1, young: 0.9, middle: 0.45, old: 0.2}
female_share: 0.5
course: [hours, days]
findings:
  wrist_pain: 0.98
  fall_on_outstretched_hand: 0.55
  trauma: 0.6
  localised_swelling: 0.55
  pain_on_movement: 0.6
  reduced_range_of_motion: 0.4
  sports_activity: 0.35
  snuffbox_tenderness: 0.04
  fracture_seen: 0.01
settled_by: [Examination, Wrist X-ray]
treatments: [supportive, physiotherapy]
