# Model-written; not reviewed by a clinician.
name: Bacteraemia
synonyms: [Bloodstream infection, Staphylococcus aureus bacteraemia, MRSA bacteraemia, Gram-negative bacteraemia]
icd10cm: R78.81
urgency: urgent
department: infectious_diseases
implies: positive_blood_culture
summary: >-
  Fever and rigors lead to blood cultures that grow bacteria. The blood pressure and organs hold, and a source is being
  sought.
per_100k: 50
age: {newborn: 0.2, infant: 0.3, child: 0.3, teen: 0.4, young: 0.5, middle: 0.7, old: 1}
female_share: 0.45
course: [hours, days]
findings:
  positive_blood_culture: 0.97
  fever: 0.82
  chills: 0.55
  leucocytosis: 0.65
  raised_crp: 0.8
  staph_aureus: 0.3
  gram_negative_rods: 0.42
  vascular_catheter: 0.25
  hypotension: 0.1
settled_by: [Repeat blood cultures, Echocardiography and imaging for a source]
treatments: [antibiotics]
