# Model-written; not reviewed by a clinician.
name: Antiphospholipid syndrome
synonyms: [Antiphospholipid antibody syndrome, Hughes syndrome, Anticardiolipin antibody syndrome]
icd10cm: D68.61
urgency: urgent
department: rheumatology
implies: thrombophilia
summary: >-
  A young woman, sometimes with lupus, has recurrent miscarriages or unprovoked venous or arterial thrombosis such as a
  deep vein thrombosis or an early stroke. There may be livedo reticularis, mild thrombocytopenia, a prolonged aPTT that
  mixing does not correct and a false positive syphilis test. Lupus anticoagulant or anticardiolipin antibodies persist.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.3, young: 1, middle: 0.8, old: 0.5}
female_share: 0.78
course: [days, weeks, months, years]
findings:
  antiphospholipid_antibody: 0.98
  venous_thromboembolism: 0.5
  recurrent_thrombosis: 0.3
  recurrent_miscarriage: 0.4
  previous_miscarriage: 0.5
  previous_stroke: 0.18
  calf_swelling: 0.35
  leg_pain: 0.33
  livedo_reticularis: 0.25
  thrombocytopenia: 0.3
  prolonged_aptt: 0.55
  mixing_study_corrects: 0.03
  antinuclear_antibody: 0.5
  connective_tissue_disease: 0.3
  syphilis_serology: 0.18
  noncompressible_vein: 0.38
  headache: 0.22
  joint_pain: 0.28
  dyspnoea: 0.15
  sterile_vegetation: 0.08
settled_by: [Antiphospholipid antibodies on two occasions 12 weeks apart, Imaging of the thrombosis]
treatments: [medication]
