# Model-written; not reviewed by a clinician.
name: Restrictive cardiomyopathy
synonyms: [Infiltrative cardiomyopathy, Endomyocardial fibrosis, Loeffler endocarditis]
icd10cm: I42.5
urgency: routine
department: cardiology
is_a: cardiomyopathy
summary: >-
  A patient with amyloidosis, sarcoidosis, hemochromatosis, eosinophilia or past chest radiation has progressive
  exertional dyspnea, leg edema, ascites and hepatomegaly. Jugular pressure is raised and rises with inspiration, with
  an S3 or S4. ECG voltage is low. Echocardiography shows nondilated stiff ventricles, marked biatrial enlargement,
  restrictive filling and preserved ejection fraction with a normal pericardium.
per_100k: 1.5
age: {newborn: 0, infant: 0.03, child: 0.05, teen: 0.08, young: 0.25, middle: 0.7, old: 1}
female_share: 0.48
course: [months]
findings:
  exertional_dyspnoea: 0.85
  fatigue: 0.6
  peripheral_oedema: 0.75
  raised_jugular_venous_pressure: 0.75
  kussmaul_sign: 0.3
  hepatomegaly: 0.45
  ascites: 0.3
  diastolic_dysfunction: 0.95
  atrial_enlargement: 0.88
  preserved_ejection_fraction: 0.82
  thick_ventricular_walls: 0.5
  low_voltage: 0.35
  fourth_heart_sound: 0.25
  third_heart_sound: 0.25
  raised_natriuretic_peptide: 0.9
  prominent_y_descent: 0.25
  orthopnoea: 0.35
  radiotherapy: 0.1
  known_sarcoidosis: 0.08
  dx.haemochromatosis: 0.07
  eosinophilia: 0.08
  ecg.atrial_fibrillation: 0.3
  pericardial_calcification: 0.02
  ventricular_dilatation: 0.04
settled_by: [Echocardiography, Cardiac MRI, Endomyocardial biopsy]
treatments: [medication]
