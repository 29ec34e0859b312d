# Model-written; not reviewed by a clinician.
name: Yellow fever
synonyms: [Yellow fever virus infection]
icd10cm: A95.9
urgency: emergency
department: infectious_diseases
summary: >-
  An unvaccinated traveler to the Amazon or tropical Africa has sudden fever, headache, backache, myalgia and vomiting
  with a pulse that is slow for the temperature. After a brief remission the fever returns with jaundice, black vomit,
  bleeding gums and oliguria. Transaminases are very high, with prolonged prothrombin time, leukopenia, thrombocytopenia
  and proteinuria. Liver histology shows midzonal necrosis with eosinophilic Councilman bodies.
per_100k: 0.03
age: {newborn: 0, infant: 0.05, child: 0.3, teen: 0.5, young: 1, middle: 0.8, old: 0.3}
female_share: 0.25
course: [days]
findings:
  fever: 0.97
  jaundice: 0.75
  headache: 0.75
  myalgia: 0.75
  back_pain: 0.45
  vomiting: 0.7
  haematemesis: 0.35
  gum_bleeding: 0.3
  relative_bradycardia: 0.35
  marked_transaminases: 0.75
  raised_bilirubin: 0.75
  prolonged_pt: 0.55
  thrombocytopenia: 0.65
  leucopenia: 0.5
  raised_creatinine: 0.45
  proteinuria: 0.45
  africa_exposure: 0.5
  latin_america_exposure: 0.48
  mosquito_bite: 0.5
  unvaccinated: 0.55
  arbovirus_test: 0.88
  nausea: 0.6
settled_by: [Yellow fever PCR or IgM]
treatments: [supportive]
