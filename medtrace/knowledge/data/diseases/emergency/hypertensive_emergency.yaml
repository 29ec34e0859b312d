# Model-written; not reviewed by a clinician.
name: Hypertensive emergency
synonyms: [Malignant hypertension, Accelerated hypertension]
icd10cm: I16.1
urgency: emergency
department: emergency
summary: >-
  A patient with hypertension who has stopped medication presents with severe headache, blurred vision, vomiting,
  confusion, chest pain or breathlessness. Blood pressure exceeds 180/120. Fundoscopy shows flame hemorrhages,
  cotton-wool spots and papilledema. Creatinine and troponin are elevated, with protein and blood in the urine and
  sometimes schistocytes. ECG shows left ventricular hypertrophy.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.3, middle: 1, old: 1}
female_share: 0.47
course: [hours, days]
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
  raised_diastolic_pressure: 0.92
  retinal_haemorrhages: 0.35
  cotton_wool_spots: 0.3
  av_nicking: 0.25
  blurred_vision: 0.3
  proteinuria: 0.45
  schistocytes: 0.1
  severe_headache: 0.3
  posterior_oedema: 0.12
settled_by: [Blood pressure with fundoscopy, "Creatinine, urinalysis and troponin", Head CT]
treatments: [medication]
