# Model-written; not reviewed by a clinician.
name: Congenital toxoplasmosis
synonyms: [Congenital Toxoplasma infection, Congenital Toxoplasma gondii infection, Neonatal toxoplasmosis]
icd10cm: P37.1
urgency: urgent
department: paediatrics
is_a: toxoplasmosis
summary: >-
  A newborn whose mother handled cat litter or ate undercooked meat in pregnancy has an enlarging head from
  hydrocephalus, chorioretinitis and seizures, often with jaundice, hepatosplenomegaly, rash and low platelets. Brain
  imaging shows dilated ventricles and diffuse calcifications scattered through the cortex and basal ganglia. Toxoplasma
  IgM, IgA or PCR is positive.
per_100k: 0.6
age: {newborn: 1, infant: 0.4, child: 0.03, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  chorioretinitis: 0.85
  brain_calcification: 0.78
  ventriculomegaly: 0.68
  macrocephaly: 0.48
  seizure: 0.42
  toxoplasma_test: 0.95
  cat_exposure: 0.42
  undercooked_meat: 0.22
  hepatosplenomegaly: 0.48
  jaundice: 0.48
  petechiae: 0.28
  blueberry_muffin_rash: 0.16
  bulging_fontanelle: 0.25
  low_birth_weight: 0.35
  thrombocytopenia: 0.35
  maternal_infection: 0.25
  hearing_loss: 0.16
  periventricular_calcification: 0.08
  continuous_murmur: 0.01
  microcephaly: 0.13
  nystagmus: 0.15
settled_by: ["Toxoplasma IgM, IgA and PCR", Cranial imaging and fundoscopy]
treatments: [antibiotics]
