# Model-written; not reviewed by a clinician.
name: Viral pneumonia
synonyms: [Viral pneumonitis]
icd10cm: J12.9
urgency: urgent
department: pulmonology
is_a: pneumonia
summary: >-
  After a few days of runny nose, fever and aching muscles, a young child or older adult has a dry cough and growing
  breathlessness. There are scattered crackles or wheezes in both lungs. Imaging shows bilateral interstitial or
  ground-glass opacities, and the white count and procalcitonin are not raised.
per_100k: 80
age: {newborn: 0.4, infant: 1, child: 0.35, teen: 0.1, young: 0.12, middle: 0.25, old: 0.8}
female_share: 0.48
course: [days]
findings:
  cough: 0.92
  dry_cough: 0.55
  fever: 0.8
  dyspnoea: 0.68
  tachypnoea: 0.6
  hypoxaemia: 0.45
  crackles: 0.6
  wheeze: 0.28
  coryza: 0.45
  myalgia: 0.4
  fatigue: 0.55
  sick_contact: 0.42
  bilateral_infiltrates: 0.65
  interstitial_infiltrates: 0.55
  ground_glass: 0.6
  cxr.infiltration: 0.65
  cxr.consolidation: 0.18
  leucocytosis: 0.2
  raised_procalcitonin: 0.12
  positive_influenza_test: 0.25
  positive_rsv_test: 0.22
  purulent_sputum: 0.12
settled_by: [Chest X-ray, Respiratory virus PCR]
treatments: [supportive, medication]
