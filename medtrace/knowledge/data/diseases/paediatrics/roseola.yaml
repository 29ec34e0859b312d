# Model-written; not reviewed by a clinician.
name: Roseola
synonyms: [Roseola infantum, Exanthem subitum, Exanthema subitum, Sixth disease, Human herpesvirus 6 infection,
  HHV-6 infection]
icd10cm: B08.20
urgency: routine
department: paediatrics
summary: >-
  An infant of six months to two years has three to five days of high fever, often 40 degrees, while remaining fairly
  playful, sometimes with a febrile seizure. The fever ends abruptly, and a blanching, nonitchy, rose-pink maculopapular
  rash then appears on the trunk and spreads to the neck, face and limbs. There may be puffy eyelids, occipital nodes
  and red spots on the soft palate.
per_100k: 60
age: {newborn: 0.01, infant: 1, child: 0.12, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days]
findings:
  fever: 0.97
  high_fever: 0.7
  rash_after_fever: 0.75
  maculopapular_rash: 0.88
  blanching_rash: 0.55
  truncal_rash: 0.75
  trunk_first_rash: 0.45
  irritability: 0.45
  seizure: 0.12
  postauricular_lymphadenopathy: 0.25
  cervical_lymphadenopathy: 0.25
  eyelid_swelling: 0.15
  forchheimer_spots: 0.15
  diarrhoea: 0.2
  coryza: 0.25
  itching: 0.03
  toxic_appearance: 0.03
  vesicles: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive]
