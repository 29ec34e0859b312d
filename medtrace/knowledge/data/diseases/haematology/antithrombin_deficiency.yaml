# Model-written; not reviewed by a clinician.
name: Antithrombin deficiency
synonyms: [Antithrombin III deficiency, AT III deficiency, Hereditary antithrombin deficiency]
icd10cm: D68.59
urgency: routine
department: haematology
summary: >-
  A young adult with affected relatives, or a patient with nephrotic syndrome, has deep vein thrombosis, pulmonary
  embolism or mesenteric vein thrombosis, often recurrent or in pregnancy. Baseline PT and aPTT are normal, and the aPTT
  barely rises despite escalating doses of heparin. Functional antithrombin activity is low.
per_100k: 0.6
age: {newborn: 0.03, infant: 0.02, child: 0.05, teen: 0.35, young: 1, middle: 0.5, old: 0.1}
female_share: 0.52
course: [days, years]
findings:
  heparin_resistance: 0.92
  venous_thromboembolism: 0.85
  recurrent_thrombosis: 0.45
  family_thromboembolism: 0.58
  heparin: 0.55
  calf_swelling: 0.55
  leg_pain: 0.5
  noncompressible_vein: 0.45
  dyspnoea: 0.25
  splanchnic_thrombosis: 0.08
  heavy_proteinuria: 0.1
  prolonged_aptt: 0.04
  thrombocytopenia: 0.02
settled_by: [Antithrombin activity]
treatments: [medication]
