# Model-written; not reviewed by a clinician.
name: Shoulder sprain
icd10cm: S43.409A
urgency: routine
department: orthopaedics
summary: >-
  After a fall or a wrench the shoulder is painful and tender and moves stiffly, without deformity or true weakness. The
  radiograph shows no fracture or dislocation.
per_100k: 100
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.6, young: 1, middle: 0.7, old: 0.3}
female_share: 0.42
course: [days, weeks]
findings:
  shoulder_pain: 0.97
  trauma: 0.7
  fall: 0.4
  pain_on_movement: 0.75
  reduced_range_of_motion: 0.55
  rotator_cuff_weakness: 0.08
  fracture_seen: 0.01
  limb_deformity: 0.01
settled_by: [Radiograph of the shoulder]
treatments: [supportive, physiotherapy]
