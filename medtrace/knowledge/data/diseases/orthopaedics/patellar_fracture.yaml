# Model-written; not reviewed by a clinician.
name: Patellar fracture
synonyms: [Patella fracture, Fracture of the patella, Broken kneecap]
icd10cm: S82.009A
urgency: urgent
department: orthopaedics
summary: >-
  After falling directly onto the knee or striking it on a dashboard, the patient has anterior knee pain and rapid
  swelling and cannot walk. The kneecap is tender, sometimes with a palpable gap, there is a large bloody effusion, and
  the patient cannot raise the straight leg. Radiographs show a transverse or comminuted fracture of the patella.
per_100k: 13
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.4, young: 0.5, middle: 0.8, old: 1}
female_share: 0.55
course: [hours, days]
findings:
  knee_pain: 0.98
  anterior_knee_pain: 0.7
  trauma: 0.95
  fall: 0.65
  direct_blow: 0.5
  dashboard_injury: 0.12
  joint_swelling: 0.85
  joint_effusion: 0.7
  haemarthrosis: 0.4
  point_tenderness: 0.7
  extensor_lag: 0.5
  palpable_tendon_gap: 0.25
  unable_to_bear_weight: 0.6
  bruising: 0.45
  fracture_seen: 0.95
  reduced_range_of_motion: 0.7
  fever: 0.01
settled_by: [Knee radiographs]
treatments: [supportive, surgery, physiotherapy]
