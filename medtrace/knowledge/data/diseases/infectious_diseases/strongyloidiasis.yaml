# Model-written; not reviewed by a clinician.
name: Strongyloidiasis
synonyms: [Strongyloides stercoralis infection, Strongyloides infection, Strongyloides hyperinfection syndrome]
icd10cm: B78.9
urgency: routine
department: infectious_diseases
summary: >-
  A person who walked barefoot in the tropics or rural Appalachia has intermittent epigastric pain, diarrhea, cough or
  wheeze, and a fast-moving, itchy, serpiginous rash on the buttocks or thighs. There is eosinophilia. After
  corticosteroids, hyperinfection causes lung infiltrates and gram-negative sepsis or meningitis. Stool shows
  rhabditiform larvae rather than eggs, and serology is positive.
per_100k: 0.8
age: {newborn: 0, infant: 0.02, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 0.8}
female_share: 0.4
course: [weeks, months]
findings:
  eosinophilia: 0.75
  tropical_exposure: 0.8
  immigrant: 0.45
  barefoot_exposure: 0.3
  abdominal_pain: 0.58
  epigastric_pain: 0.35
  diarrhoea: 0.5
  cough: 0.38
  wheeze: 0.25
  itching: 0.4
  larva_currens: 0.25
  serpiginous_track: 0.25
  urticaria: 0.2
  weight_loss: 0.28
  corticosteroid: 0.22
  cxr.infiltration: 0.2
  gram_negative_rods: 0.08
  strongyloides_larvae: 0.9
settled_by: [Strongyloides serology, Stool microscopy]
treatments: [medication]
