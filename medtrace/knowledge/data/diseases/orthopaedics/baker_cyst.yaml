# Model-written; not reviewed by a clinician.
name: Baker cyst
synonyms: [Popliteal cyst, Ruptured popliteal cyst, Ruptured Baker cyst, Popliteal synovial cyst]
icd10cm: M71.20
urgency: routine
department: orthopaedics
summary: >-
  An adult with knee osteoarthritis, rheumatoid arthritis or a meniscal tear has tightness and a smooth, nonpulsatile
  swelling behind the knee, firmer on extension and softer on flexion. Rupture causes sudden calf pain, swelling and a
  crescent of bruising below the medial malleolus. Ultrasound shows a fluid-filled popliteal cyst with patent,
  compressible veins.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.05, young: 0.2, middle: 0.8, old: 1}
female_share: 0.55
course: [days, weeks, months]
findings:
  popliteal_swelling: 0.88
  knee_pain: 0.68
  leg_pain: 0.4
  calf_swelling: 0.35
  dx.osteoarthritis: 0.4
  dx.rheumatoid_arthritis: 0.16
  joint_effusion: 0.35
  joint_stiffness: 0.32
  reduced_range_of_motion: 0.32
  bruising: 0.14
  noncompressible_vein: 0.02
  pulsatile_popliteal_mass: 0.01
  fever: 0.01
settled_by: [Ultrasound of the popliteal fossa]
treatments: [observation, medication]
