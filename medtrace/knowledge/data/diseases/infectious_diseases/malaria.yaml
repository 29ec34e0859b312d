# Model-written; not reviewed by a clinician.
name: Malaria
synonyms: [Plasmodium infection, Falciparum malaria, Vivax malaria, Cerebral malaria, Plasmodium falciparum infection,
  Plasmodium vivax infection, Plasmodium falciparum malaria]
icd10cm: B54
urgency: emergency
department: infectious_diseases
summary: >-
  A traveler or immigrant from sub-Saharan Africa or South Asia who took no prophylaxis has paroxysms of shaking chills,
  high fever and drenching sweats, sometimes every 48 hours, with headache, myalgia and vomiting. There is pallor, mild
  jaundice and splenomegaly. Labs show hemolytic anemia and thrombocytopenia; severe disease brings confusion, seizures,
  hypoglycemia and dark urine. Thick and thin smears show ring forms inside red cells.
per_100k: 5
age: {newborn: 0.02, infant: 0.3, child: 0.7, teen: 0.7, young: 1, middle: 0.7, old: 0.25}
female_share: 0.4
course: [days, weeks]
findings:
  fever: 0.97
  periodic_fever: 0.45
  chills: 0.8
  sweating: 0.55
  headache: 0.7
  myalgia: 0.5
  fatigue: 0.6
  vomiting: 0.35
  splenomegaly: 0.4
  hepatomegaly: 0.2
  jaundice: 0.28
  pallor: 0.3
  low_haemoglobin: 0.6
  thrombocytopenia: 0.75
  raised_ldh: 0.6
  raised_bilirubin: 0.5
  confusion: 0.13
  dark_urine: 0.12
  tropical_exposure: 0.96
  africa_exposure: 0.65
  south_asia_exposure: 0.17
  mosquito_bite: 0.35
  no_malaria_prophylaxis: 0.4
  malaria_parasites: 0.85
  intraerythrocytic_parasites: 0.95
  rash: 0.02
  lymphadenopathy: 0.02
  coma: 0.06
  seizure: 0.07
  haemolysis: 0.5
settled_by: [Thick and thin blood smears, Rapid malaria antigen test]
treatments: [medication, supportive]
