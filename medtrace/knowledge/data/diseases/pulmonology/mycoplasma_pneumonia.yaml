# Model-written; not reviewed by a clinician.
name: Mycoplasma pneumonia
synonyms: [Walking pneumonia, Mycoplasma pneumoniae pneumonia, Mycoplasma pneumoniae infection,
  Primary atypical pneumonia]
icd10cm: J15.7
urgency: urgent
department: pulmonology
is_a: pneumonia
summary: >-
  A student or military recruit has one to three weeks of gradual headache, malaise, sore throat, low-grade fever and a
  persistent dry hacking cough, yet stays up and about. The chest has few signs. X-ray shows patchy or diffuse
  interstitial infiltrates that look worse than the patient. Gram stain shows no organisms. There may be cold
  agglutinins with mild hemolysis, a rash or bullous myringitis.
per_100k: 100
age: {newborn: 0.005, infant: 0.05, child: 0.8, teen: 1, young: 0.65, middle: 0.25, old: 0.12}
female_share: 0.5
course: [days, weeks]
findings:
  cough: 0.96
  dry_cough: 0.72
  fever: 0.78
  malaise: 0.68
  fatigue: 0.6
  headache: 0.52
  sore_throat: 0.42
  myalgia: 0.32
  dyspnoea: 0.32
  crackles: 0.42
  wheeze: 0.18
  pharyngeal_erythema: 0.28
  ear_pain: 0.08
  rash: 0.12
  target_lesions: 0.04
  interstitial_infiltrates: 0.62
  bilateral_infiltrates: 0.4
  cxr.infiltration: 0.9
  mycoplasma_test: 0.85
  cold_agglutinins: 0.45
  no_organisms_on_gram_stain: 0.45
  haemolysis: 0.07
  crowded_living: 0.3
  military_service: 0.08
  sick_contact: 0.38
  leucocytosis: 0.22
  rusty_sputum: 0.01
  hypotension: 0.01
  cxr.consolidation: 0.28
  fever_despite_antibiotics: 0.14
settled_by: [Chest X-ray, Mycoplasma PCR]
treatments: [antibiotics]
