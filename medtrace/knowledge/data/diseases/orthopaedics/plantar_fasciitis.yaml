# Model-written; not reviewed by a clinician.
name: Plantar fasciitis
synonyms: [Plantar fasciopathy, Plantar fasciosis, Heel spur syndrome, Plantar heel pain syndrome]
icd10cm: M72.2
urgency: routine
department: orthopaedics
summary: >-
  A runner or an overweight adult who stands all day has stabbing pain under the heel, worst with the first steps in the
  morning or after rest. The medial tubercle of the calcaneus is tender, more so when the toes are bent upward.
per_100k: 400
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.1, young: 0.55, middle: 1, old: 0.55}
female_share: 0.6
course: [weeks, months]
findings:
  heel_pain: 0.96
  foot_pain: 0.9
  first_step_pain: 0.85
  point_tenderness: 0.75
  worse_with_activity: 0.55
  obesity: 0.45
  running: 0.25
  limp: 0.2
  numbness: 0.02
  fracture_seen: 0.01
settled_by: [Clinical diagnosis]
treatments: [physiotherapy, lifestyle, medication]
