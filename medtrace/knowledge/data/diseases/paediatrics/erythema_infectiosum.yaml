# Model-written; not reviewed by a clinician.
name: Erythema infectiosum
synonyms: [Fifth disease, Slapped cheek syndrome]
icd10cm: B08.3
urgency: routine
department: paediatrics
summary: >-
  A school-age child has a few days of mild fever, coryza, headache and malaise, and then bright red cheeks with pallor
  around the mouth, a slapped cheek appearance. A day or two later a lacy, reticular, erythematous rash spreads over the
  arms, legs and trunk and waxes with heat or sunlight. The child looks well. Classmates have had the same rash;
  parvovirus B19 IgM is positive.
per_100k: 50
age: {newborn: 0, infant: 0.1, child: 1, teen: 0.2, young: 0.03, middle: 0.01, old: 0}
female_share: 0.5
course: [days]
findings:
  slapped_cheek_rash: 0.85
  facial_rash: 0.85
  lacy_rash: 0.65
  maculopapular_rash: 0.45
  truncal_rash: 0.45
  fever: 0.5
  coryza: 0.4
  headache: 0.3
  malaise: 0.35
  sore_throat: 0.2
  itching: 0.2
  joint_pain: 0.12
  sick_contact: 0.45
  parvovirus_test: 0.85
  low_reticulocytes: 0.15
  high_fever: 0.04
  vesicles: 0.01
settled_by: [Clinical diagnosis, Parvovirus B19 IgM]
treatments: [supportive]
