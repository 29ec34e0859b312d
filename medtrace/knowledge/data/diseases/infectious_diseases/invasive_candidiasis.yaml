# Model-written; not reviewed by a clinician.
name: Invasive candidiasis
synonyms: [Candidemia, Disseminated candidiasis, Systemic candidiasis, Candida bloodstream infection]
icd10cm: B37.7
urgency: emergency
department: infectious_diseases
summary: >-
  An intensive care or neutropenic patient with a central line, parenteral nutrition, recent abdominal surgery and
  broad-spectrum antibiotics has persistent fever or sepsis. Fundoscopy may show fluffy white chorioretinal lesions, and
  there may be scattered red papules or small liver and spleen abscesses. Beta-D-glucan is raised. Blood cultures grow
  budding yeast that forms pseudohyphae and germ tubes.
per_100k: 5
age: {newborn: 0.6, infant: 0.2, child: 0.04, teen: 0.05, young: 0.2, middle: 0.6, old: 1}
female_share: 0.46
course: [days]
findings:
  fever: 0.9
  fever_despite_antibiotics: 0.5
  vascular_catheter: 0.55
  chest_procedure: 0.4
  parenteral_nutrition: 0.42
  antibiotic: 0.75
  intensive_care_stay: 0.5
  abdominal_surgery: 0.3
  neutropenia: 0.2
  injection_drug_use: 0.1
  hypotension: 0.32
  tachycardia: 0.7
  chorioretinitis: 0.13
  papules: 0.1
  yeast_in_blood: 0.75
  candida_seen: 0.88
  leucocytosis: 0.5
settled_by: [Blood cultures, Beta-D-glucan, Dilated eye examination]
treatments: [medication, interventional]
