# Model-written; not reviewed by a clinician.
name: Pertussis
synonyms: [Whooping cough, Bordetella pertussis infection]
icd10cm: A37.90
urgency: routine
department: infectious_diseases
summary: >-
  An unvaccinated infant or an adult with waning immunity has a week of mild cold symptoms followed by weeks of violent
  coughing fits that end in an inspiratory whoop or vomiting. Infants may turn blue or stop breathing. Fever is slight,
  the lungs are clear and the patient looks well between fits, sometimes with subconjunctival hemorrhage. There is
  marked lymphocytosis and a positive nasopharyngeal PCR.
per_100k: 15
age: {newborn: 0.4, infant: 1, child: 0.4, teen: 0.35, young: 0.12, middle: 0.1, old: 0.06}
female_share: 0.54
course: [weeks]
findings:
  cough: 0.98
  paroxysmal_cough: 0.88
  dry_cough: 0.58
  chronic_cough: 0.45
  nocturnal_cough: 0.52
  whoop: 0.5
  post_tussive_vomiting: 0.5
  vomiting: 0.42
  coryza: 0.46
  fever: 0.16
  fatigue: 0.32
  dyspnoea: 0.24
  apnoea: 0.13
  cyanosis: 0.13
  syncope: 0.04
  unvaccinated: 0.35
  sick_contact: 0.4
  recent_viral_illness: 0.36
  lymphocytosis: 0.48
  leucocytosis: 0.45
  cxr.consolidation: 0.03
  bordetella_test: 0.8
  subconjunctival_blood: 0.1
  well_between_episodes: 0.3
  gram_negative_coccobacilli: 0.15
  high_fever: 0.02
  wheeze: 0.05
  rib_fracture_seen: 0.02
  sneezing: 0.25
settled_by: [Nasopharyngeal PCR or culture]
treatments: [antibiotics, supportive]
