# Model-written; not reviewed by a clinician.
name: Acute respiratory distress syndrome
synonyms: [ARDS, Adult respiratory distress syndrome, Non-cardiogenic pulmonary oedema, Acute lung injury,
  Non-cardiogenic pulmonary edema]
icd10cm: J80
urgency: emergency
summary: Severe breathlessness and hypoxaemia that resists oxygen develop within days of sepsis, aspiration,
  pancreatitis or injury. Both lungs are diffusely shadowed without evidence of heart failure.
prevalence: 0.003
age: {child: 0.3, young: 0.85, middle: 1.15, old: 1.25}
sex: {F: 0.9, M: 1.1}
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
settled_by: [Arterial blood gas with PaO2/FiO2 ratio, Chest X-ray or CT, Echocardiogram]
