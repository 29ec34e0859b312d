# Model-written; not reviewed by a clinician.
name: Foot sprain
synonyms: [Midfoot sprain, Toe sprain, Turf toe]
icd10cm: S93.609A
urgency: routine
department: orthopaedics
summary: >-
  After a twist or a stumble the foot is painful, tender and a little swollen, and weight can be borne with a limp. The
  radiograph shows no fracture or widening.
per_100k: 150
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.55
course: [hours, days, weeks]
findings:
  foot_pain: 0.96
  twisting_injury: 0.6
  trauma: 0.6
  localised_swelling: 0.55
  limp: 0.45
  bruising: 0.25
  fracture_seen: 0.01
  plantar_bruising: 0.02
settled_by: [Radiograph of the foot]
treatments: [supportive]
