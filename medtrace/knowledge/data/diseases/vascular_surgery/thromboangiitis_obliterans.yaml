# Model-written; not reviewed by a clinician.
name: Thromboangiitis obliterans
synonyms: [Buerger disease, Buerger's disease]
icd10cm: I73.1
urgency: urgent
department: vascular_surgery
summary: >-
  A man under forty-five who smokes heavily has pain in the feet and hands on exertion and then at rest, cold
  sensitivity, and painful ulcers or gangrene of the fingertips and toes. He may have migratory superficial phlebitis.
  Distal pulses are absent with normal proximal pulses. Glucose, lipids and autoantibodies are normal. Angiography shows
  segmental distal occlusions with corkscrew collaterals.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 1, middle: 0.5, old: 0.02}
female_share: 0.22
course: [months]
findings:
  smoking: 0.99
  digital_gangrene: 0.55
  digital_ulcers: 0.6
  intermittent_claudication: 0.6
  ischaemic_rest_pain: 0.55
  foot_pain: 0.6
  hand_pain: 0.35
  raynaud_phenomenon: 0.4
  palpable_cord: 0.3
  reduced_limb_pulses: 0.75
  corkscrew_collaterals: 0.8
  cold_pale_limb: 0.4
  paraesthesia: 0.35
  blue_toes: 0.2
  diabetes: 0.02
  antinuclear_antibody: 0.03
  raised_esr: 0.08
  weak_femoral_pulses: 0.02
  cool_extremities: 0.55
  cyanosis: 0.25
settled_by: [Angiography, Autoantibody and thrombophilia screen]
treatments: [lifestyle, medication, surgery]
