# Model-written; not reviewed by a clinician.
name: Catheter-related bloodstream infection
synonyms: [Central line-associated bloodstream infection, Central line infection, Line sepsis, CLABSI]
icd10cm: T80.211A
urgency: emergency
department: infectious_diseases
summary: >-
  A patient with a central venous catheter, port or dialysis line, often on chemotherapy or parenteral nutrition,
  develops fever and rigors, sometimes just after the line is used. The insertion site may be red, tender or draining
  pus, and no other source is found. There is leukocytosis. Blood cultures from the line turn positive before peripheral
  ones, growing coagulase-negative staphylococci, Staphylococcus aureus or gram-negative rods.
per_100k: 20
age: {newborn: 0.3, infant: 0.2, child: 0.1, teen: 0.1, young: 0.25, middle: 0.7, old: 1}
female_share: 0.45
course: [hours, days]
findings:
  fever: 0.95
  chills: 0.6
  vascular_catheter: 0.75
  chest_procedure: 0.5
  catheter_site_infection: 0.45
  positive_blood_culture: 0.93
  coagulase_negative_staph: 0.35
  staph_aureus: 0.3
  gram_positive_cocci: 0.65
  tachycardia: 0.65
  hypotension: 0.25
  leucocytosis: 0.65
  on_dialysis: 0.25
  chemotherapy: 0.25
  parenteral_nutrition: 0.15
  intensive_care_stay: 0.25
  raised_crp: 0.85
  cough: 0.05
settled_by: [Paired line and peripheral blood cultures]
treatments: [antibiotics, interventional]
