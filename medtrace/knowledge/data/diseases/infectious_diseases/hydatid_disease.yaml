# Model-written; not reviewed by a clinician.
name: Hydatid disease
synonyms: [Echinococcosis, Hydatid cyst, Echinococcus granulosus infection, Cystic echinococcosis, Hepatic hydatid cyst]
icd10cm: B67.8
urgency: routine
department: infectious_diseases
summary: >-
  An adult from a sheep-farming region who has lived with dogs has months of dull right upper quadrant discomfort and a
  smooth enlarged liver, usually without fever. Leakage causes hives or anaphylaxis. There may be eosinophilia. Imaging
  shows a large, well-defined liver cyst with septations, daughter cysts and eggshell calcification, and Echinococcus
  serology is positive.
per_100k: 0.4
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.52
course: [months, years]
findings:
  ruq_pain: 0.68
  hepatomegaly: 0.58
  ruq_mass: 0.28
  nausea: 0.3
  dog_exposure: 0.55
  livestock_exposure: 0.52
  immigrant: 0.42
  rural_residence: 0.28
  eosinophilia: 0.48
  liver_cyst: 0.92
  daughter_cysts: 0.75
  echinococcus_serology: 0.7
  jaundice: 0.12
  cough: 0.12
  urticaria: 0.07
  fever: 0.12
settled_by: [Liver ultrasound or CT, Echinococcus serology]
treatments: [medication, surgery, interventional]
