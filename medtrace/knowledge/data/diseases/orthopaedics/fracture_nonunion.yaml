# Model-written; not reviewed by a clinician.
name: Fracture nonunion
synonyms: [Nonunion of fracture, Delayed union of fracture]
icd10cm: M84.80
urgency: routine
department: orthopaedics
implies: fracture_seen
summary: >-
  Months after a fracture or its fixation, often in a smoker, the site still hurts with use and is tender. Radiographs
  show a persisting fracture line without bridging callus.
per_100k: 15
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.42
course: [months, years]
findings:
  fracture_seen: 0.9
  point_tenderness: 0.65
  bone_pain: 0.55
  worse_with_activity: 0.6
  trauma: 0.55
  smoking: 0.4
  recent_surgery: 0.35
  limb_deformity: 0.2
  fever: 0.02
settled_by: [X-ray, CT]
treatments: [surgery]
