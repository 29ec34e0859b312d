# Model-written; not reviewed by a clinician.
name: Zika virus infection
synonyms: [Zika, Zika fever, Zika virus disease]
icd10cm: A92.5
urgency: routine
department: infectious_diseases
summary: >-
  A traveler back from Brazil, Central America or the Caribbean, or the sexual partner of one, has a mild illness of a
  few days with low-grade fever, an itchy maculopapular rash, nonpurulent conjunctivitis and aching of the small joints
  of the hands and feet. There may be headache and pain behind the eyes. Blood counts are near normal. Zika PCR of serum
  or urine is positive.
per_100k: 0.4
age: {newborn: 0.05, infant: 0.1, child: 0.3, teen: 0.5, young: 1, middle: 0.7, old: 0.25}
female_share: 0.6
course: [days]
findings:
  maculopapular_rash: 0.9
  itching: 0.6
  fever: 0.65
  conjunctivitis: 0.6
  joint_pain: 0.65
  myalgia: 0.48
  headache: 0.48
  periorbital_pain: 0.3
  latin_america_exposure: 0.6
  caribbean_exposure: 0.3
  tropical_exposure: 0.93
  mosquito_bite: 0.5
  arbovirus_test: 0.9
  pregnancy: 0.15
  fatigue: 0.4
  thrombocytopenia: 0.05
  high_fever: 0.04
settled_by: [Zika PCR of serum and urine]
treatments: [supportive]
