# Model-written; not reviewed by a clinician.
name: Finger fracture
synonyms: [Broken finger, Thumb fracture, Tuft fracture]
icd10cm: S62.609A
urgency: urgent
department: orthopaedics
implies: fracture_seen
summary: >-
  A finger that was crushed, jammed or twisted is painful, swollen and bruised, with bony tenderness and sometimes
  angulation or blood under the nail. Radiographs show a fracture of a phalanx.
per_100k: 130
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 1, young: 0.9, middle: 0.45, old: 0.2}
female_share: 0.35
course: [hours, days]
findings:
  hand_pain: 0.95
  trauma: 0.8
  fracture_seen: 0.92
  localised_swelling: 0.85
  point_tenderness: 0.7
  bruising: 0.55
  crush_injury: 0.3
  sports_activity: 0.35
  limb_deformity: 0.25
settled_by: [Finger X-ray]
treatments: [supportive, surgery]
