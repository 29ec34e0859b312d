# Model-written; not reviewed by a clinician.
name: Osteoid osteoma
icd10cm: D16.9
urgency: routine
department: orthopaedics
summary: >-
  A teenager or young man has months of aching in the thigh or shin that is worst at night, unrelated to activity, and
  promptly relieved by aspirin or ibuprofen. Imaging shows a small lucent nidus within thickened, sclerotic cortex.
per_100k: 1
age: {newborn: 0, infant: 0.02, child: 0.5, teen: 1, young: 0.4, middle: 0.03, old: 0.005}
female_share: 0.28
course: [months]
findings:
  bone_pain: 0.75
  night_pain: 0.88
  relieved_by_nsaids: 0.8
  leg_pain: 0.6
  thigh_pain: 0.38
  shin_pain: 0.25
  back_pain: 0.1
  point_tenderness: 0.5
  limp: 0.28
  radiolucent_nidus: 0.88
  sclerotic_bone_lesion: 0.7
  increased_bone_scan_uptake: 0.95
  fever: 0.01
settled_by: [X-ray, Thin-section CT]
treatments: [medication, interventional]
