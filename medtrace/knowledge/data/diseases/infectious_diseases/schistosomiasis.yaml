# Model-written; not reviewed by a clinician.
name: Schistosomiasis
synonyms: [Bilharzia, Bilharziasis, Schistosoma mansoni infection, Hepatosplenic schistosomiasis, Intestinal
  schistosomiasis, Katayama fever, Schistosoma japonicum infection, Spinal schistosomiasis, Neuroschistosomiasis,
  Schistosomal myelopathy]
icd10cm: B65.9
urgency: routine
department: infectious_diseases
summary: >-
  Weeks after swimming in a freshwater lake in Africa, Brazil or the Philippines, a traveler has fever, urticaria, cough
  and marked eosinophilia. Long-term residents have abdominal pain, bloody diarrhea, hepatosplenomegaly and portal
  hypertension with variceal bleeding despite preserved liver function. Ultrasound shows periportal pipestem fibrosis.
  Stool contains eggs with a lateral spine, and serology is positive.
per_100k: 0.6
age: {newborn: 0, infant: 0.01, child: 0.5, teen: 1, young: 1, middle: 0.5, old: 0.15}
female_share: 0.38
course: [weeks, months, years]
findings:
  freshwater_exposure: 0.68
  africa_exposure: 0.65
  tropical_exposure: 0.92
  middle_east_exposure: 0.15
  immigrant: 0.4
  eosinophilia: 0.72
  abdominal_pain: 0.5
  diarrhoea: 0.4
  bloody_diarrhoea: 0.18
  hepatosplenomegaly: 0.48
  splenomegaly: 0.55
  varices: 0.22
  haematemesis: 0.14
  ascites: 0.15
  fever: 0.35
  urticaria: 0.17
  cough: 0.22
  fatigue: 0.5
  low_haemoglobin: 0.4
  schistosome_eggs: 0.88
  jaundice: 0.04
settled_by: [Stool microscopy for eggs, Schistosoma serology]
treatments: [medication]
