# Model-written; not reviewed by a clinician.
name: Osteochondritis dissecans
synonyms: [Osteochondral lesion, Juvenile osteochondritis dissecans]
icd10cm: M93.20
urgency: routine
department: orthopaedics
summary: >-
  An athletic adolescent has months of vague, activity-related pain and intermittent swelling in the knee, elbow or
  ankle, later with catching, locking or giving way. The medial femoral condyle is tender with the knee flexed.
  Radiographs and MRI show a crescent of subchondral bone separating from the joint surface, or a loose body.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.25, teen: 1, young: 0.15, middle: 0.01, old: 0.005}
female_share: 0.27
course: [months]
findings:
  knee_pain: 0.82
  osteochondral_fragment: 0.92
  worse_with_activity: 0.72
  sports_activity: 0.75
  joint_locking: 0.48
  joint_swelling: 0.48
  joint_effusion: 0.38
  joint_stiffness: 0.25
  limp: 0.25
  elbow_pain: 0.1
  joint_crepitus: 0.2
  fever: 0.01
settled_by: [X-ray with notch view, MRI]
treatments: [supportive, surgery]
