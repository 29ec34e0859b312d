# Model-written; not reviewed by a clinician.
name: Vitamin K deficiency
synonyms: [Vitamin K deficiency coagulopathy, Acquired vitamin K deficiency]
icd10cm: E56.1
urgency: urgent
department: haematology
summary: >-
  A poorly nourished patient on prolonged broad-spectrum antibiotics, or one with fat malabsorption or biliary
  obstruction, has easy bruising, bleeding gums, nosebleeds, hematuria or oozing from puncture sites. The prothrombin
  time is prolonged, and later the partial thromboplastin time; both correct on mixing and after vitamin K. Platelets,
  fibrinogen, bleeding time and factor V are normal.
per_100k: 3
age: {newborn: 0, infant: 0.1, child: 0.2, teen: 0.2, young: 0.4, middle: 0.7, old: 1}
female_share: 0.48
course: [days, weeks]
findings:
  bruising: 0.75
  easy_bruising: 0.55
  gum_bleeding: 0.35
  epistaxis: 0.25
  haematuria: 0.15
  gastrointestinal_bleeding: 0.2
  puncture_site_oozing: 0.15
  prolonged_pt: 0.97
  prolonged_aptt: 0.55
  mixing_study_corrects: 0.15
  antibiotic: 0.4
  malabsorption_history: 0.3
  steatorrhoea: 0.3
  cystic_fibrosis: 0.1
  malnutrition: 0.3
  parenteral_nutrition: 0.1
  jaundice: 0.12
  thrombocytopenia: 0.03
  low_fibrinogen: 0.01
  prolonged_bleeding_time: 0.02
settled_by: [Prothrombin time and response to vitamin K]
treatments: [medication]
