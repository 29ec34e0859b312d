# Model-written; not reviewed by a clinician.
name: Neurocysticercosis
synonyms: [Cysticercosis, Cerebral cysticercosis, Taenia solium cysticercosis]
icd10cm: B69.0
urgency: urgent
department: infectious_diseases
summary: >-
  A previously healthy young adult from rural Latin America, India or Africa, where pigs are raised, has a first seizure
  or chronic headaches without fever. Examination is usually normal. Imaging shows several small brain cysts, some with
  an eccentric dot, some ring-enhancing with edema, and scattered punctate calcifications. A ventricular cyst may cause
  hydrocephalus. Serology is positive.
per_100k: 1
age: {newborn: 0, infant: 0.01, child: 0.3, teen: 0.6, young: 1, middle: 0.6, old: 0.2}
female_share: 0.47
course: [hours, weeks, months]
findings:
  seizure: 0.82
  tonic_clonic_seizure: 0.45
  headache: 0.55
  brain_cysts: 0.68
  brain_calcification: 0.55
  ring_enhancing_lesion: 0.3
  multiple_brain_lesions: 0.25
  latin_america_exposure: 0.55
  immigrant: 0.55
  south_asia_exposure: 0.12
  undercooked_pork: 0.18
  ventriculomegaly: 0.12
  papilloedema: 0.12
  eosinophilia: 0.15
  vomiting: 0.18
  fever: 0.04
  hiv_infection: 0.01
settled_by: [Brain MRI and CT, Cysticercal immunoblot]
treatments: [medication, surgery]
