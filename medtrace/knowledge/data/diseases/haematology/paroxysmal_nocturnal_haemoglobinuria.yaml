# Model-written; not reviewed by a clinician.
name: Paroxysmal nocturnal haemoglobinuria
synonyms: [Paroxysmal nocturnal hemoglobinuria, PNH, Marchiafava-Micheli syndrome]
icd10cm: D59.5
urgency: urgent
department: haematology
is_a: anaemia
summary: >-
  A young or middle-aged adult has fatigue, episodes of dark or red urine on waking, abdominal pain and thrombosis in
  hepatic, portal, mesenteric or cerebral veins. There is Coombs-negative intravascular hemolysis with very high LDH,
  low haptoglobin, hemoglobinuria and iron deficiency, often with low white cells and platelets. Flow cytometry shows
  blood cells lacking CD55 and CD59.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0.04, teen: 0.25, young: 1, middle: 0.7, old: 0.35}
female_share: 0.52
course: [weeks, months]
findings:
  low_haemoglobin: 0.95
  pnh_clone: 0.97
  morning_dark_urine: 0.5
  dark_urine: 0.65
  fatigue: 0.88
  raised_ldh: 0.95
  low_haptoglobin: 0.88
  reticulocytosis: 0.7
  pancytopenia: 0.4
  thrombocytopenia: 0.55
  abdominal_pain: 0.4
  jaundice: 0.4
  pallor: 0.55
  venous_thromboembolism: 0.25
  hepatic_vein_occlusion: 0.18
  splanchnic_thrombosis: 0.12
  raised_indirect_bilirubin: 0.6
  haematuria: 0.3
  low_ferritin: 0.25
  dx.aplastic_anaemia: 0.15
  direct_coombs: 0.02
  schistocytes: 0.03
  haemolysis: 0.9
settled_by: [Flow cytometry for CD55 and CD59, Haemolysis screen]
treatments: [immunotherapy, supportive]
