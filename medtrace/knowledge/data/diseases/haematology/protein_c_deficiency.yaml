# Model-written; not reviewed by a clinician.
name: Protein C or S deficiency
synonyms: [Protein C deficiency, Protein S deficiency, Hereditary protein C deficiency]
icd10cm: D68.59
urgency: routine
department: haematology
implies: thrombophilia
summary: >-
  A young adult with a family history of clots has recurrent venous thromboembolism, or develops painful purple patches,
  hemorrhagic bullae and skin necrosis on the breast, thigh or buttock within days of starting warfarin. Homozygous
  newborns have purpura fulminans. Baseline clotting times are normal, and protein C or protein S activity is low.
per_100k: 2
age: {newborn: 0.15, infant: 0.02, child: 0.05, teen: 0.3, young: 1, middle: 0.6, old: 0.15}
female_share: 0.55
course: [days, years]
findings:
  low_protein_c_s: 0.97
  venous_thromboembolism: 0.8
  recurrent_thrombosis: 0.4
  family_thromboembolism: 0.55
  warfarin: 0.45
  skin_necrosis: 0.35
  haemorrhagic_bullae: 0.15
  petechiae: 0.2
  calf_swelling: 0.45
  leg_pain: 0.4
  splanchnic_thrombosis: 0.06
  thrombocytopenia: 0.04
settled_by: [Protein C and protein S activity]
treatments: [medication]
