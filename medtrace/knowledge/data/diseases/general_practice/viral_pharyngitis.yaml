# Model-written; not reviewed by a clinician.
name: Viral pharyngitis
synonyms: [Acute viral pharyngitis, Viral sore throat, Viral tonsillitis, Viral throat infection]
icd10cm: J02.8
urgency: routine
department: general_practice
summary: >-
  A child or adult with sick contacts has a few days of sore, scratchy throat and painful swallowing together with
  cough, runny nose, hoarseness or red eyes, and little fever. The pharynx is red with mildly swollen tonsils and little
  or no exudate, and the neck nodes are small. The rapid streptococcal test is negative.
per_100k: 4000
age: {newborn: 0.01, infant: 0.25, child: 1, teen: 1, young: 0.7, middle: 0.35, old: 0.15}
female_share: 0.55
course: [days]
findings:
  sore_throat: 0.97
  odynophagia: 0.55
  pharyngeal_erythema: 0.85
  cough: 0.58
  coryza: 0.58
  nasal_obstruction: 0.4
  hoarseness: 0.25
  fever: 0.42
  malaise: 0.42
  headache: 0.32
  myalgia: 0.22
  conjunctivitis: 0.12
  enlarged_tonsils: 0.3
  cervical_lymphadenopathy: 0.28
  tonsillar_exudate: 0.1
  oral_ulcers: 0.06
  sick_contact: 0.48
  group_a_strep: 0.02
  trismus: 0.003
  stridor: 0.002
  dyspnoea: 0.02
  splenomegaly: 0.005
settled_by: [Clinical diagnosis, Rapid streptococcal antigen test]
treatments: [supportive]
