# Model-written; not reviewed by a clinician.
name: Measles
synonyms: [Rubeola, Morbilli, Measles virus infection]
icd10cm: B05.9
urgency: urgent
department: paediatrics
summary: >-
  An unvaccinated child, often after travel or immigration, has three to four days of high fever, cough, coryza and red
  watery eyes. Tiny bluish-white Koplik spots on a red base appear on the buccal mucosa. An erythematous maculopapular
  rash then starts at the hairline and behind the ears and spreads down the trunk and limbs, becoming confluent and
  brownish. The child looks ill; measles IgM is positive.
per_100k: 1.5
age: {newborn: 0.02, infant: 0.8, child: 1, teen: 0.35, young: 0.2, middle: 0.03, old: 0.005}
female_share: 0.5
course: [days]
findings:
  fever: 0.98
  high_fever: 0.55
  cough: 0.88
  coryza: 0.85
  conjunctivitis: 0.82
  koplik_spots: 0.6
  maculopapular_rash: 0.95
  cephalocaudal_rash: 0.7
  facial_rash: 0.6
  generalised_rash: 0.5
  unvaccinated: 0.8
  foreign_travel: 0.25
  immigrant: 0.25
  photophobia: 0.25
  malaise: 0.6
  cervical_lymphadenopathy: 0.3
  diarrhoea: 0.12
  leucopenia: 0.35
  measles_test: 0.9
  vesicles: 0.01
settled_by: [Measles IgM and PCR]
treatments: [supportive]
