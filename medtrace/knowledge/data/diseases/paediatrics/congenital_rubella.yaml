# Model-written; not reviewed by a clinician.
name: Congenital rubella syndrome
synonyms: [Congenital rubella, Congenital rubella infection, Gregg syndrome]
icd10cm: P35.0
urgency: urgent
department: paediatrics
summary: >-
  A small newborn of an unvaccinated, often immigrant mother who had fever, rash and joint pain in the first trimester
  has bilateral cataracts with white pupils, sensorineural deafness and the continuous machinery murmur of a patent
  ductus arteriosus. There may be a blueberry muffin rash, jaundice, hepatosplenomegaly, microcephaly and
  thrombocytopenia. Rubella IgM is positive.
per_100k: 0.3
age: {newborn: 1, infant: 0.4, child: 0.03, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  lens_opacity: 0.72
  leukocoria: 0.42
  abnormal_red_reflex: 0.45
  sensorineural_hearing_loss: 0.68
  hearing_loss: 0.78
  continuous_murmur: 0.58
  ductal_flow: 0.55
  blueberry_muffin_rash: 0.42
  petechiae: 0.52
  maternal_infection: 0.58
  unvaccinated: 0.42
  immigrant: 0.35
  low_birth_weight: 0.55
  hepatosplenomegaly: 0.42
  microcephaly: 0.32
  jaundice: 0.3
  thrombocytopenia: 0.42
  rubella_test: 0.95
  brain_calcification: 0.04
  hepatomegaly: 0.35
  microphthalmia: 0.14
settled_by: [Rubella IgM or PCR, "Echocardiography, eye and hearing examination"]
treatments: [supportive, surgery]
