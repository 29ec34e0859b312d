# Model-written; not reviewed by a clinician.
name: Chronic obstructive pulmonary disease
synonyms: [COPD, COPD exacerbation, Acute exacerbation of COPD, Chronic obstructive lung disease,
  Chronic obstructive airways disease, Pulmonary emphysema, Emphysema, Chronic bronchitis, Centriacinar emphysema]
icd10cm: J44.9
urgency: urgent
department: pulmonology
term: known_copd
summary: >-
  An older long-term smoker has years of progressive exertional dyspnea and morning cough with sputum, with flares of
  more purulent sputum and wheeze. There is a barrel chest, pursed-lip breathing, prolonged expiration, hyperresonance
  and distant breath sounds. Blood gases show hypoxemia and hypercapnia. Chest x-ray shows hyperinflation with flattened
  diaphragms, and spirometry an FEV1/FVC below 0.7 that does not reverse.
per_100k: 700
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.4, old: 1}
female_share: 0.48
course: [days, months, years]
findings:
  dyspnoea: 0.94
  exertional_dyspnoea: 0.72
  progressive_dyspnoea: 0.66
  rest_dyspnoea: 0.33
  orthopnoea: 0.14
  cough: 0.85
  productive_cough: 0.68
  purulent_sputum: 0.42
  copious_sputum: 0.42
  chronic_cough: 0.55
  wheeze: 0.72
  chest_tightness: 0.32
  fatigue: 0.45
  exercise_intolerance: 0.4
  weight_loss: 0.11
  fever: 0.16
  confusion: 0.08
  prolonged_expiration: 0.55
  reduced_breath_sounds: 0.52
  barrel_chest: 0.3
  hyperresonance: 0.2
  rhonchi: 0.3
  crackles: 0.17
  respiratory_distress: 0.38
  tachypnoea: 0.55
  tachycardia: 0.38
  hypoxaemia: 0.56
  cyanosis: 0.1
  peripheral_oedema: 0.13
  smoking: 0.93
  known_copd: 0.76
  inhaler_use: 0.68
  home_oxygen: 0.17
  recent_viral_illness: 0.24
  hypercapnia: 0.36
  airflow_obstruction: 0.94
  reduced_gas_transfer: 0.5
  hyperinflation: 0.62
  cxr.emphysema: 0.5
  ecg.sinus_tachycardia: 0.3
  inhaled_antimuscarinic: 0.4
  beta_agonist: 0.55
  raised_bicarbonate: 0.3
  respiratory_acidosis: 0.25
  raised_haemoglobin: 0.1
  lung_bullae: 0.2
  muffled_heart_sounds: 0.12
  clubbing: 0.02
  tripod_posture: 0.1
  difficulty_with_stairs: 0.1
settled_by: [Spirometry, Chest X-ray, Arterial blood gas]
treatments: [medication, lifestyle, supportive]
