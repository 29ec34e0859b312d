# Model-written; not reviewed by a clinician.
name: Asthma
synonyms: [Bronchial asthma, Asthma exacerbation, Acute asthma, Asthma attack, Acute asthma exacerbation, Status
  asthmaticus, Allergic asthma, Exercise-induced asthma, Life-threatening asthma, Cough-variant asthma, Reactive airway
  disease]
icd10cm: J45.909
urgency: urgent
department: pulmonology
term: known_asthma
summary: >-
  A child or young adult with eczema, hay fever or a family history of atopy has recurrent episodes of wheeze, dry
  cough, chest tightness and shortness of breath, worse at night and set off by exercise, cold air, allergens or colds.
  There are diffuse expiratory wheezes and prolonged expiration, with accessory muscle use in an attack. Spirometry
  shows obstruction that reverses with a bronchodilator.
per_100k: 1000
age: {newborn: 0, infant: 0.1, child: 1, teen: 0.8, young: 0.55, middle: 0.45, old: 0.35}
female_share: 0.54
course: [hours, days, months]
findings:
  wheeze: 0.87
  dyspnoea: 0.86
  exertional_dyspnoea: 0.35
  progressive_dyspnoea: 0.25
  sudden_dyspnoea: 0.14
  paroxysmal_nocturnal_dyspnoea: 0.14
  cough: 0.76
  dry_cough: 0.48
  nocturnal_cough: 0.42
  chronic_cough: 0.17
  chest_tightness: 0.58
  chest_pain: 0.12
  episodic_symptoms: 0.55
  coryza: 0.26
  fever: 0.08
  prolonged_expiration: 0.45
  respiratory_distress: 0.33
  reduced_breath_sounds: 0.2
  tachypnoea: 0.48
  tachycardia: 0.4
  hypoxaemia: 0.21
  pulsus_paradoxus: 0.05
  crackles: 0.04
  known_asthma: 0.74
  inhaler_use: 0.66
  atopy: 0.5
  airway_trigger: 0.38
  recent_viral_illness: 0.35
  family_asthma: 0.35
  family_atopy: 0.26
  eosinophilia: 0.28
  airflow_obstruction: 0.78
  reversible_obstruction: 0.68
  hyperinflation: 0.25
  cxr.consolidation: 0.015
  cxr.effusion: 0.01
  ecg.sinus_tachycardia: 0.32
  beta_agonist: 0.55
  inhaled_steroid: 0.3
  seasonal_symptoms: 0.2
  raised_ige: 0.4
  asthma_sputum: 0.4
  cxr.no_finding: 0.7
  reduced_gas_transfer: 0.02
  clubbing: 0.005
  nasal_polyps: 0.07
settled_by: [Spirometry with bronchodilator reversibility, Methacholine challenge]
treatments: [medication]
