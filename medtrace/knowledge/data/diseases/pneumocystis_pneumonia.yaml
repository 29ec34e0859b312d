# Model-written; not reviewed by a clinician.
name: Pneumocystis pneumonia
synonyms: [Pneumocystis jirovecii pneumonia, Pneumocystis carinii pneumonia, PJP, Pneumocystosis]
icd10cm: B59
urgency: urgent
summary: A patient with advanced HIV or other immunosuppression has weeks of dry cough, fever and
  increasing breathlessness. Oxygen levels fall with exertion and imaging shows diffuse ground-glass
  shadowing in both lungs.
prevalence: 0.0015
age: {child: 0.2, young: 1.3, middle: 1.3, old: 0.6}
sex: {F: 0.7, M: 1.3}
findings:
  dyspnoea: 0.9
  exertional_dyspnoea: 0.7
  progressive_dyspnoea: 0.7
  cough: 0.85
  dry_cough: 0.7
  fever: 0.8
  fatigue: 0.62
  weight_loss: 0.42
  night_sweats: 0.25
  chest_pain: 0.2
  tachypnoea: 0.62
  tachycardia: 0.55
  hypoxaemia: 0.75
  crackles: 0.38
  immunosuppression: 0.93
  hiv_infection: 0.58
  chemotherapy: 0.14
  low_cd4_count: 0.62
  lymphopenia: 0.6
  raised_ldh: 0.85
  raised_crp: 0.7
  pneumocystis_detected: 0.85
  ground_glass: 0.85
  reticular_pattern: 0.35
  cxr.infiltration: 0.75
  cxr.pneumonia: 0.52
  cxr.consolidation: 0.22
  cxr.pneumothorax: 0.04
  cxr.effusion: 0.04
  ecg.sinus_tachycardia: 0.42
settled_by: [Induced sputum or lavage PCR, Chest CT, HIV test and CD4 count]
