# Model-written; not reviewed by a clinician.
name: Streptococcal pharyngitis
synonyms: [Strep throat, Group A streptococcal pharyngitis, Streptococcal tonsillitis, Streptococcal sore throat,
  Streptococcal tonsillopharyngitis, Strep pharyngitis, Strep tonsillitis]
icd10cm: J02.0
urgency: routine
department: general_practice
implies: recent_sore_throat
summary: >-
  A school-age child or teenager has abrupt fever, severe sore throat and painful swallowing, often with headache,
  abdominal pain or vomiting, and no cough or runny nose. The tonsils are red and swollen with white exudate, with
  palatal petechiae and tender anterior cervical nodes. A rapid antigen test or throat culture is positive for group A
  streptococcus.
per_100k: 1500
age: {newborn: 0, infant: 0.03, child: 1, teen: 0.75, young: 0.3, middle: 0.08, old: 0.02}
female_share: 0.52
course: [days]
findings:
  sore_throat: 0.98
  odynophagia: 0.75
  fever: 0.85
  pharyngeal_erythema: 0.93
  tonsillar_exudate: 0.65
  enlarged_tonsils: 0.72
  cervical_lymphadenopathy: 0.72
  tender_lymphadenopathy: 0.62
  palatal_petechiae: 0.22
  headache: 0.42
  abdominal_pain: 0.2
  vomiting: 0.16
  malaise: 0.42
  sudden_onset: 0.35
  sick_contact: 0.4
  group_a_strep: 0.92
  leucocytosis: 0.6
  halitosis: 0.15
  strawberry_tongue: 0.06
  cough: 0.08
  coryza: 0.08
  hoarseness: 0.04
  splenomegaly: 0.005
  uvular_deviation: 0.005
  sandpaper_rash: 0.05
settled_by: [Rapid streptococcal antigen test, Throat culture]
treatments: [antibiotics, supportive]
