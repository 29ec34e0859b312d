# Model-written; not reviewed by a clinician.
name: Quadriceps or patellar tendon rupture
synonyms: [Quadriceps tendon rupture, Patellar tendon rupture, Quadriceps tendon tear, Patellar tendon tear]
icd10cm: S76.119A
urgency: urgent
department: orthopaedics
summary: >-
  A man lands from a jump or stumbles on a bent knee, feels a pop and has sudden anterior knee pain and buckling. He
  cannot actively extend the knee or raise the straight leg, although passive motion is preserved. There is swelling and
  a palpable defect above or below the kneecap, which rides low or high on radiographs.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.1, young: 0.6, middle: 1, old: 0.9}
female_share: 0.15
course: [hours, days]
findings:
  knee_pain: 0.95
  anterior_knee_pain: 0.65
  extensor_lag: 0.9
  palpable_tendon_gap: 0.7
  popping_sensation: 0.6
  sudden_onset: 0.7
  joint_swelling: 0.75
  joint_effusion: 0.5
  unable_to_bear_weight: 0.65
  joint_instability: 0.4
  fall: 0.45
  sports_activity: 0.4
  patella_out_of_height: 0.55
  tendon_tear_on_imaging: 0.85
  bruising: 0.35
  chronic_kidney_disease: 0.07
  fluoroquinolone: 0.04
  fracture_seen: 0.04
settled_by: [Knee ultrasound or MRI, Lateral knee radiograph]
treatments: [surgery, physiotherapy]
