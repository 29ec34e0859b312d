# Model-written; not reviewed by a clinician.
name: Knee dislocation
synonyms: [Tibiofemoral dislocation, Posterior knee dislocation, Anterior knee dislocation]
icd10cm: S83.106A
urgency: emergency
department: orthopaedics
summary: >-
  After a car crash, a sports collision or a misstep with severe obesity, the knee is very painful, swollen and
  deformed, or grossly unstable in several directions after reducing by itself. Foot pulses may be weak with a low
  ankle-brachial index, and there may be foot drop. Radiographs show the tibia displaced on the femur.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.5, young: 1, middle: 0.5, old: 0.15}
female_share: 0.3
course: [hours]
findings:
  knee_pain: 0.98
  trauma: 0.97
  dashboard_injury: 0.2
  sports_activity: 0.3
  limb_deformity: 0.6
  joint_swelling: 0.85
  joint_instability: 0.7
  unable_to_bear_weight: 0.92
  lachman_test: 0.6
  posterior_drawer: 0.55
  varus_laxity: 0.35
  valgus_laxity: 0.35
  reduced_limb_pulses: 0.22
  low_ankle_brachial_index: 0.18
  foot_drop: 0.22
  dislocation_seen: 0.6
  ligament_tear_on_imaging: 0.85
  obesity: 0.3
settled_by: [Knee radiographs, Ankle-brachial index and CT angiography]
treatments: [surgery, physiotherapy]
