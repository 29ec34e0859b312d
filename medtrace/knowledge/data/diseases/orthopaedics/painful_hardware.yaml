# Model-written; not reviewed by a clinician.
name: Painful orthopaedic implant
synonyms: [Painful hardware, Retained hardware, Symptomatic hardware]
icd10cm: T84.84XA
urgency: routine
department: orthopaedics
summary: >-
  Months after a fracture was fixed and has healed, a plate or screw is prominent and tender.
per_100k: 25
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.52
course: [weeks, months]
findings:
  point_tenderness: 0.7
  recent_surgery: 0.4
  joint_pain: 0.55
  worse_with_activity: 0.5
  localised_swelling: 0.25
  fever: 0.01
  wound_drainage: 0.02
settled_by: [Radiographs]
treatments: [surgery]
