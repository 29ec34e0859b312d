# Model-written; not reviewed by a clinician.
name: HIV infection
synonyms: [Human immunodeficiency virus infection, Chronic HIV infection, HIV, HIV disease]
icd10cm: Z21
urgency: routine
department: infectious_diseases
term: hiv_infection
summary: >-
  A patient with a positive HIV test is reviewed for antiretroviral therapy, adherence, CD4 count and viral load. Most
  feel well; some have fatigue, enlarged nodes or thrush.
per_100k: 15
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.27
course: [months, years]
findings:
  hiv_infection: 0.97
  antiretroviral: 0.65
  low_cd4_count: 0.3
  feels_well: 0.4
  lymphadenopathy: 0.22
  fatigue: 0.28
  weight_loss: 0.15
  injection_drug_use: 0.15
  fever: 0.06
settled_by: [HIV antigen and antibody test, Viral load and CD4 count]
treatments: [medication]
