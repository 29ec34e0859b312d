# Model-written; not reviewed by a clinician.
name: Factor V Leiden
synonyms: [Factor V Leiden mutation, Factor V Leiden thrombophilia, Activated protein C resistance]
icd10cm: D68.51
urgency: routine
department: haematology
implies: apc_resistance
summary: >-
  A young white adult has an unprovoked or recurrent deep vein thrombosis or pulmonary embolism, often in pregnancy or
  on oral contraceptives, or a cerebral vein thrombosis or pregnancy losses. A parent or sibling has had clots.
  Platelets, PT and aPTT are normal. The aPTT fails to lengthen when activated protein C is added, and gene testing
  confirms the variant.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.3, young: 1, middle: 0.6, old: 0.2}
female_share: 0.58
course: [days, years]
findings:
  venous_thromboembolism: 0.75
  recurrent_thrombosis: 0.42
  family_thromboembolism: 0.58
  apc_resistance: 0.97
  calf_swelling: 0.55
  leg_pain: 0.5
  noncompressible_vein: 0.5
  raised_d_dimer: 0.55
  oestrogen_use: 0.25
  recurrent_miscarriage: 0.1
  dyspnoea: 0.2
  venous_sinus_thrombus: 0.05
  prolonged_aptt: 0.02
  thrombocytopenia: 0.02
  antiphospholipid_antibody: 0.02
settled_by: [Activated protein C resistance assay, Factor V gene test]
treatments: [medication, observation]
