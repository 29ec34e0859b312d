# Model-written; not reviewed by a clinician.
name: Posterior cruciate ligament tear
synonyms: [Posterior cruciate ligament injury, PCL tear, PCL injury]
icd10cm: S83.529A
urgency: urgent
department: orthopaedics
summary: >-
  After the front of the bent knee strikes a dashboard or the ground, a young adult has pain at the back of the knee,
  modest swelling and unsteadiness going downstairs. With the knee flexed the tibia sags backward and can be pushed
  posteriorly on the femur. The upper shin may be bruised. MRI shows the torn ligament.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 1, middle: 0.35, old: 0.08}
female_share: 0.25
course: [hours, days, weeks]
findings:
  knee_pain: 0.95
  posterior_drawer: 0.92
  dashboard_injury: 0.52
  trauma: 0.92
  joint_swelling: 0.6
  joint_effusion: 0.48
  joint_instability: 0.45
  sports_activity: 0.4
  direct_blow: 0.35
  bruising: 0.25
  ligament_tear_on_imaging: 0.88
  lachman_test: 0.06
  popping_sensation: 0.18
settled_by: [Posterior drawer test, MRI of the knee]
treatments: [physiotherapy, surgery]
