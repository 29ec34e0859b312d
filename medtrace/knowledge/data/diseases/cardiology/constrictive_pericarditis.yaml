# Model-written; not reviewed by a clinician.
name: Constrictive pericarditis
synonyms: [Pericardial constriction, Chronic constrictive pericarditis]
icd10cm: I31.1
urgency: routine
department: cardiology
summary: >-
  Years after tuberculosis, cardiac surgery, chest radiation or pericarditis, a patient has fatigue, dyspnea, leg edema,
  ascites and hepatomegaly. Jugular venous pressure is high and rises with inspiration, with a steep y descent. An early
  diastolic pericardial knock is heard and the lungs are clear. Imaging shows a thickened, calcified pericardium with
  septal bounce, and catheterization shows equalized diastolic pressures with a square root sign.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.05, young: 0.3, middle: 0.9, old: 1}
female_share: 0.33
course: [months, years]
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
  prominent_y_descent: 0.5
  preserved_ejection_fraction: 0.8
  dx.pericarditis: 0.2
  high_saag: 0.25
  crackles: 0.06
settled_by: [Echocardiography, Cardiac CT or MRI, Cardiac catheterisation]
treatments: [surgery, medication]
