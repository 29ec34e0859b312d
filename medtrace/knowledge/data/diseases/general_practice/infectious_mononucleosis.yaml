# Model-written; not reviewed by a clinician.
name: Infectious mononucleosis
synonyms: [Glandular fever, Mononucleosis, EBV mononucleosis]
icd10cm: B27.90
urgency: routine
department: general_practice
summary: >-
  A teenager or college student has one to two weeks of fever, severe sore throat and profound fatigue. The tonsils are
  enlarged with exudate, with palatal petechiae, tender posterior cervical lymphadenopathy and splenomegaly. A
  maculopapular rash may follow amoxicillin. Labs show lymphocytosis with atypical lymphocytes and mildly elevated
  transaminases. The heterophile antibody (monospot) test is positive and the rapid strep test negative.
per_100k: 60
age: {newborn: 0, infant: 0.01, child: 0.2, teen: 1, young: 0.55, middle: 0.03, old: 0.005}
female_share: 0.5
course: [days, weeks]
findings:
  fever: 0.88
  sore_throat: 0.85
  fatigue: 0.88
  cervical_lymphadenopathy: 0.88
  posterior_cervical_lymphadenopathy: 0.55
  tonsillar_exudate: 0.55
  enlarged_tonsils: 0.6
  pharyngeal_erythema: 0.7
  splenomegaly: 0.5
  hepatomegaly: 0.15
  palatal_petechiae: 0.25
  headache: 0.4
  myalgia: 0.3
  lymphocytosis: 0.7
  atypical_lymphocytes: 0.75
  heterophile_antibody: 0.85
  ebv_test: 0.9
  raised_transaminases: 0.6
  rash_after_amoxicillin: 0.12
  maculopapular_rash: 0.15
  luq_pain: 0.1
  cough: 0.1
  group_a_strep: 0.03
  malaise: 0.78
  jaundice: 0.05
  generalised_lymphadenopathy: 0.25
settled_by: [Heterophile antibody test, EBV serology, Blood film]
treatments: [supportive]
