# Model-written; not reviewed by a clinician.
name: Acute respiratory distress syndrome
synonyms: [ARDS, Adult respiratory distress syndrome, Acute lung injury]
icd10cm: J80
urgency: emergency
department: pulmonology
is_a: acute_respiratory_failure
summary: >-
  Within a week of sepsis, pneumonia, aspiration, pancreatitis, near drowning or major trauma, a hospitalized patient
  develops severe dyspnea, tachypnea and diffuse crackles. Hypoxemia persists despite high-flow oxygen, with a PaO2/FiO2
  ratio below 300. Chest x-ray shows diffuse bilateral alveolar opacities with a normal heart size. Ventricular function
  and wedge pressure are normal. Histology shows diffuse alveolar damage with hyaline membranes.
per_100k: 40
age: {newborn: 0.02, infant: 0.1, child: 0.08, teen: 0.1, young: 0.3, middle: 0.7, old: 1}
female_share: 0.42
course: [hours, days]
findings:
  dyspnoea: 0.94
  rest_dyspnoea: 0.7
  progressive_dyspnoea: 0.52
  sudden_dyspnoea: 0.28
  cough: 0.38
  frothy_sputum: 0.06
  fever: 0.52
  confusion: 0.32
  tachypnoea: 0.92
  tachycardia: 0.78
  hypoxaemia: 0.98
  refractory_hypoxaemia: 0.75
  respiratory_distress: 0.8
  cyanosis: 0.3
  crackles: 0.76
  hypotension: 0.35
  sepsis: 0.52
  critical_illness: 0.55
  trauma: 0.14
  aspiration_risk: 0.16
  recent_surgery: 0.14
  leucocytosis: 0.64
  raised_crp: 0.88
  raised_lactate: 0.46
  ground_glass: 0.66
  air_bronchogram: 0.38
  cxr.infiltration: 0.88
  cxr.edema: 0.64
  cxr.consolidation: 0.56
  cxr.pneumonia: 0.42
  cxr.effusion: 0.24
  cxr.atelectasis: 0.3
  cxr.cardiomegaly: 0.07
  ecg.sinus_tachycardia: 0.68
  productive_cough: 0.13
  bilateral_infiltrates: 0.9
  ventilated: 0.5
  in_hospital_onset: 0.5
  intensive_care_stay: 0.45
  normal_wedge_pressure: 0.7
  hyaline_membranes: 0.6
  raised_aa_gradient: 0.8
  dx.acute_pancreatitis: 0.1
  raised_jugular_venous_pressure: 0.03
settled_by: [Arterial blood gas, Chest X-ray, Echocardiography]
treatments: [supportive]
