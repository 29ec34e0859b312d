# Model-written; not reviewed by a clinician.
name: Asthma
synonyms: [Bronchial asthma, Asthma exacerbation, Acute asthma, Asthma attack, Acute asthma exacerbation,
  Status asthmaticus]
icd10cm: J45.909
urgency: urgent
summary: Episodes of wheeze, cough, chest tightness and breathlessness, worse at night or with colds,
  exercise and allergens, often in an atopic young person. Airflow obstruction varies and improves
  with a bronchodilator.
prevalence: 0.051
age: {child: 1.9, young: 1.45, middle: 0.7, old: 0.35}
sex: {F: 1.1, M: 0.9}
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
settled_by: [Spirometry with bronchodilator reversibility, Peak flow, Exhaled nitric oxide]
