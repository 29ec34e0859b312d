# Model-written; not reviewed by a clinician.
name: Acquired immunodeficiency syndrome
synonyms: [AIDS, HIV/AIDS, Advanced HIV infection, Acquired immune deficiency syndrome]
icd10cm: B20
urgency: urgent
department: infectious_diseases
is_a: chronic_hiv_infection
summary: >-
  An adult with past unprotected sex or injection drug use has months of weight loss, fever, night sweats, fatigue and
  chronic diarrhea, with repeated infections such as shingles or pneumonia. Examination shows wasting, oral thrush or
  hairy leukoplakia, generalized lymphadenopathy and sometimes violaceous skin lesions. There is lymphopenia, anemia and
  thrombocytopenia. HIV antibody is positive, the viral load high and the CD4 count below 200.
per_100k: 6
age: {newborn: 0.01, infant: 0.1, child: 0.03, teen: 0.05, young: 1, middle: 0.8, old: 0.1}
female_share: 0.27
course: [weeks, months]
findings:
  weight_loss: 0.75
  fever: 0.55
  night_sweats: 0.45
  fatigue: 0.7
  chronic_diarrhoea: 0.35
  oral_thrush: 0.5
  generalised_lymphadenopathy: 0.4
  recurrent_infections: 0.35
  low_cd4_count: 0.92
  hiv_test: 0.93
  hiv_infection: 0.45
  lymphopenia: 0.6
  low_haemoglobin: 0.55
  thrombocytopenia: 0.25
  unprotected_sex: 0.45
  sex_with_men: 0.35
  injection_drug_use: 0.25
  multiple_partners: 0.35
  violaceous_lesions: 0.1
  cough: 0.3
  odynophagia: 0.15
  previous_sti: 0.25
settled_by: [HIV antigen/antibody test, CD4 count and viral load]
treatments: [medication, antibiotics]
