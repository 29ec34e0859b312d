# Model-written; not reviewed by a clinician.
name: Clostridioides difficile colitis
synonyms: [Clostridium difficile colitis, C. difficile colitis, Pseudomembranous colitis, Clostridioides difficile
  infection, Clostridium difficile infection, C. difficile infection, C. diff colitis, Antibiotic-associated colitis,
  Clostridium difficile enteritis, C diff infection, C difficile diarrhoea, Clostridium difficile diarrhoea]
icd10cm: A04.72
urgency: urgent
department: infectious_diseases
implies: known_colitis
summary: >-
  An older or recently hospitalized patient who took clindamycin, a fluoroquinolone or a cephalosporin in the past
  weeks, often with a proton pump inhibitor, has profuse, foul, watery diarrhea with lower abdominal cramps and fever.
  There is marked leukocytosis, low albumin and rising creatinine. Stool toxin is positive, and sigmoidoscopy shows
  raised yellow-white plaques.
per_100k: 80
age: {newborn: 0, infant: 0.02, child: 0.08, teen: 0.08, young: 0.2, middle: 0.45, old: 1}
female_share: 0.56
course: [days, weeks]
findings:
  diarrhoea: 0.98
  watery_diarrhoea: 0.82
  profuse_diarrhoea: 0.35
  foul_stool: 0.28
  antibiotic: 0.88
  clindamycin: 0.28
  fluoroquinolone: 0.18
  cephalosporin: 0.2
  recent_hospital_stay: 0.48
  ppi: 0.28
  care_home_resident: 0.15
  colicky_pain: 0.62
  abdominal_tenderness: 0.62
  fever: 0.58
  leucocytosis: 0.78
  marked_leucocytosis: 0.28
  dehydration: 0.3
  raised_creatinine: 0.22
  c_difficile_toxin: 0.85
  pseudomembranes_colon: 0.32
  colonic_wall_thickening: 0.3
  bloody_diarrhoea: 0.1
settled_by: [Stool C. difficile toxin and PCR]
treatments: [antibiotics, supportive]
