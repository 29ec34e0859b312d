# Model-written; not reviewed by a clinician.
name: Stress fracture
synonyms: [Fatigue fracture, March fracture, Metatarsal stress fracture, Tibial stress fracture,
  Patellar stress fracture]
icd10cm: M84.30XA
urgency: routine
department: orthopaedics
summary: >-
  A runner, dancer or recruit who has sharply increased training has gradual, well localized pain in the forefoot or
  shin that worsens with loading. One spot on the bone is tender. Early radiographs are often normal, and MRI shows
  marrow edema. Low weight and amenorrhea predispose.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.1, teen: 1, young: 0.8, middle: 0.3, old: 0.2}
female_share: 0.6
course: [weeks, months]
findings:
  worse_with_activity: 0.92
  point_tenderness: 0.85
  foot_pain: 0.5
  forefoot_pain: 0.38
  shin_pain: 0.38
  running: 0.6
  sports_activity: 0.7
  excessive_exercise: 0.3
  military_service: 0.12
  localised_swelling: 0.35
  limp: 0.35
  amenorrhoea: 0.12
  underweight: 0.15
  bone_marrow_oedema: 0.95
  fracture_seen: 0.35
  periosteal_reaction: 0.25
  increased_bone_scan_uptake: 0.92
  metatarsal_tenderness: 0.1
settled_by: [X-ray, MRI]
treatments: [supportive, lifestyle]
