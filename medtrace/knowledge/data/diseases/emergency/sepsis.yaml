# Model-written; not reviewed by a clinician.
name: Sepsis
synonyms: [Septicaemia, Septicemia, Severe sepsis, Bacterial sepsis, Urosepsis, Gram-negative sepsis, Escherichia coli
  sepsis]
icd10cm: A41.9
urgency: emergency
department: emergency
term: sepsis
summary: >-
  An older, diabetic or immunocompromised patient with a urinary, lung, skin or abdominal infection becomes acutely ill
  with fever or hypothermia, rigors, confusion and reduced urine output. The patient looks toxic, with tachycardia,
  tachypnea, warm flushed skin and falling blood pressure. Labs show leukocytosis with bands, elevated lactate and
  procalcitonin, rising creatinine and thrombocytopenia. Blood cultures often grow gram-negative rods or gram-positive
  cocci.
per_100k: 300
age: {newborn: 0.1, infant: 0.25, child: 0.05, teen: 0.04, young: 0.1, middle: 0.35, old: 1}
female_share: 0.47
course: [hours, days]
findings:
  fever: 0.8
  chills: 0.5
  tachycardia: 0.88
  tachypnoea: 0.7
  hypotension: 0.45
  confusion: 0.5
  toxic_appearance: 0.5
  leucocytosis: 0.75
  left_shift: 0.4
  raised_lactate: 0.6
  raised_procalcitonin: 0.8
  raised_crp: 0.9
  raised_creatinine: 0.45
  thrombocytopenia: 0.25
  positive_blood_culture: 0.45
  oliguria: 0.25
  hypothermia: 0.07
  metabolic_acidosis: 0.3
  diabetes: 0.3
  immunosuppression: 0.2
  urinary_catheter: 0.12
  care_home_resident: 0.15
  pyuria: 0.3
  cough: 0.25
  gram_negative_rods: 0.25
  hypoxaemia: 0.35
  petechiae: 0.05
  low_vascular_resistance: 0.6
settled_by: [Blood cultures, Serum lactate, Search for the source]
treatments: [antibiotics, supportive]
