# Model-written; not reviewed by a clinician.
name: Constrictive pericarditis
synonyms: [Pericardial constriction, Chronic constrictive pericarditis]
icd10cm: I31.1
urgency: routine
summary: Slowly increasing oedema, ascites and fatigue years after pericarditis, tuberculosis, heart
  surgery or radiotherapy. The venous pressure is high and rises on inspiration, with a pericardial
  knock and a thick or calcified pericardium.
prevalence: 0.00069
age: {child: 0.05, young: 0.5, middle: 1.3, old: 1.3}
sex: {F: 0.7, M: 1.3}
findings:
  dyspnoea: 0.8
  exertional_dyspnoea: 0.72
  progressive_dyspnoea: 0.5
  fatigue: 0.62
  exercise_intolerance: 0.45
  weight_gain: 0.25
  abdominal_distension: 0.42
  peripheral_oedema: 0.76
  ascites: 0.45
  hepatomegaly: 0.55
  raised_jugular_venous_pressure: 0.92
  kussmaul_sign: 0.42
  pericardial_knock: 0.38
  pulsus_paradoxus: 0.18
  cardiac_surgery: 0.25
  radiotherapy: 0.15
  known_tuberculosis: 0.13
  pericardial_calcification: 0.75
  low_voltage: 0.28
  raised_natriuretic_peptide: 0.45
  cxr.effusion: 0.4
  ecg.atrial_fibrillation: 0.22
  ecg.st_t_change: 0.5
settled_by: [Echocardiogram, Cardiac CT or MRI, Cardiac catheterisation]
