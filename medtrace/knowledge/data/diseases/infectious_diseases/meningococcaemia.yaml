# Model-written; not reviewed by a clinician.
name: Meningococcaemia
synonyms: [Meningococcemia, Meningococcal septicaemia, Meningococcal septicemia, Meningococcal sepsis,
  Waterhouse-Friderichsen syndrome, Meningococcal disease]
icd10cm: A39.4
urgency: emergency
department: infectious_diseases
summary: >-
  A child, college student or military recruit, often unvaccinated or lacking a spleen or complement, deteriorates
  within hours with fever, headache, vomiting and severe limb pain. A nonblanching petechial rash on the trunk and legs
  spreads into purpura. There is hypotension, tachycardia, cold extremities, lethargy and often neck stiffness. Labs
  show thrombocytopenia, prolonged clotting times and lactic acidosis; adrenal hemorrhage may occur. Cultures grow
  gram-negative diplococci.
per_100k: 0.6
age: {newborn: 0.2, infant: 1, child: 0.4, teen: 0.6, young: 0.4, middle: 0.1, old: 0.12}
female_share: 0.48
course: [hours, days]
findings:
  fever: 0.96
  petechiae: 0.88
  rash: 0.85
  hypotension: 0.6
  tachycardia: 0.88
  headache: 0.55
  vomiting: 0.55
  myalgia: 0.45
  confusion: 0.55
  neck_stiffness: 0.45
  photophobia: 0.2
  toxic_appearance: 0.6
  cool_extremities: 0.4
  thrombocytopenia: 0.55
  prolonged_pt: 0.45
  leucocytosis: 0.65
  raised_lactate: 0.6
  meningococcus: 0.6
  gram_negative_diplococci: 0.75
  positive_blood_culture: 0.7
  crowded_living: 0.3
  asplenia: 0.05
  adrenal_destruction: 0.08
  unvaccinated: 0.2
  skin_necrosis: 0.12
  coma: 0.12
settled_by: [Blood culture and meningococcal PCR]
treatments: [antibiotics, supportive]
