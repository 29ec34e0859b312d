# Model-written; not reviewed by a clinician.
name: Hypertensive emergency
synonyms: [Malignant hypertension, Accelerated hypertension]
icd10cm: I16.1
urgency: emergency
summary: Blood pressure above about 180/120 with acute organ injury, often after medication has been
  missed. Headache, visual change, confusion, chest pain or breathlessness accompany retinal, renal
  or cardiac damage.
prevalence: 0.0039
age: {child: 0.03, young: 0.45, middle: 1.4, old: 1.25}
sex: {F: 0.95, M: 1.05}
findings:
  severe_hypertension: 0.97
  hypertension: 0.86
  headache: 0.55
  visual_disturbance: 0.32
  confusion: 0.24
  dizziness: 0.28
  nausea: 0.26
  vomiting: 0.17
  chest_pain: 0.3
  dyspnoea: 0.33
  seizure: 0.06
  focal_weakness: 0.13
  haematuria: 0.13
  fever: 0.03
  hypotension: 0.005
  papilloedema: 0.33
  fourth_heart_sound: 0.2
  crackles: 0.18
  missed_medication: 0.42
  chronic_kidney_disease: 0.26
  stimulant_use: 0.07
  raised_creatinine: 0.48
  raised_troponin: 0.28
  raised_natriuretic_peptide: 0.45
  ecg.hypertrophy_pattern: 0.48
  ecg.st_t_change: 0.45
  cxr.cardiomegaly: 0.36
  cxr.edema: 0.17
settled_by: [Repeated blood pressure, Fundoscopy, 'Creatinine, urinalysis, troponin and ECG']
