# Model-written; not reviewed by a clinician.
name: Congenital cytomegalovirus infection
synonyms: [Congenital CMV infection, Congenital CMV, Cytomegalic inclusion disease, Congenital cytomegalovirus]
icd10cm: P35.1
urgency: urgent
department: paediatrics
is_a: cytomegalovirus_infection
summary: >-
  A growth-restricted newborn, whose mother had a mononucleosis-like illness or works with toddlers, has microcephaly,
  jaundice, hepatosplenomegaly and a petechial or blueberry muffin rash, and fails the hearing screen. Seizures and
  chorioretinitis occur. Platelets are low. Brain imaging shows periventricular calcifications with enlarged ventricles,
  and urine or saliva PCR is positive for cytomegalovirus.
per_100k: 2.5
age: {newborn: 1, infant: 0.25, child: 0.02, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.48
course: [days, weeks]
findings:
  periventricular_calcification: 0.68
  brain_calcification: 0.7
  sensorineural_hearing_loss: 0.58
  hearing_loss: 0.65
  microcephaly: 0.58
  petechiae: 0.62
  blueberry_muffin_rash: 0.3
  jaundice: 0.6
  hepatosplenomegaly: 0.6
  low_birth_weight: 0.52
  thrombocytopenia: 0.62
  cmv_test: 0.96
  seizure: 0.25
  chorioretinitis: 0.2
  ventriculomegaly: 0.38
  maternal_infection: 0.3
  lens_opacity: 0.02
  continuous_murmur: 0.02
  macrocephaly: 0.03
settled_by: [Urine or saliva CMV PCR in the first three weeks, Cranial imaging and hearing test]
treatments: [medication, supportive]
