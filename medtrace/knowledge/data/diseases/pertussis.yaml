# Model-written; not reviewed by a clinician.
name: Pertussis
synonyms: [Whooping cough, Bordetella pertussis infection]
icd10cm: A37.90
urgency: routine
summary: A mild cold gives way to weeks of violent coughing fits that end in a whoop or vomiting.
  Fever is slight, the chest is clear between fits and infants may stop breathing.
prevalence: 0.002
age: {child: 2.8, young: 0.9, middle: 0.6, old: 0.35}
sex: {F: 1.05, M: 0.95}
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
settled_by: [Nasopharyngeal PCR or culture, Pertussis serology]
