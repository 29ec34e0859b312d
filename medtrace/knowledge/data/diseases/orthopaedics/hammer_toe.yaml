# Model-written; not reviewed by a clinician.
name: Hammer toe
synonyms: [Hammertoe, Claw toe, Mallet toe]
icd10cm: M20.40
urgency: routine
department: orthopaedics
summary: >-
  A lesser toe is bent at its middle joint and rubs in shoes, with a painful corn on top.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.75
course: [months, years]
findings:
  foot_pain: 0.82
  forefoot_pain: 0.6
  deformity_anywhere: 0.75
  tight_footwear: 0.5
  deviated_great_toe: 0.35
  fever: 0.01
settled_by: [Examination]
treatments: [supportive, surgery]
