# Model-written; not reviewed by a clinician.
name: Cardiogenic shock
synonyms: [Cardiac shock]
icd10cm: R57.0
urgency: emergency
department: cardiology
implies: hypotension
summary: >-
  An older adult with a large myocardial infarction or advanced heart failure is breathless, confused and oliguric, with
  persistent hypotension, tachycardia and cold, mottled, clammy skin. Neck veins are distended, with lung crackles and a
  third heart sound. Troponin, lactate and creatinine are raised and radiography shows pulmonary edema. Ejection
  fraction and cardiac index are low, with high wedge pressure and vascular resistance.
per_100k: 15
age: {newborn: 0.05, infant: 0.02, child: 0.01, teen: 0.02, young: 0.06, middle: 0.45, old: 1}
female_share: 0.37
course: [hours, days]
findings:
  hypotension: 0.97
  severe_hypotension: 0.5
  tachycardia: 0.75
  cool_extremities: 0.8
  dyspnoea: 0.8
  chest_pain: 0.5
  sweating: 0.45
  confusion: 0.45
  oliguria: 0.45
  raised_jugular_venous_pressure: 0.65
  crackles: 0.7
  third_heart_sound: 0.35
  thready_pulse: 0.3
  hypoxaemia: 0.6
  known_coronary_disease: 0.45
  recent_myocardial_infarction: 0.3
  st_elevation: 0.45
  raised_troponin: 0.7
  raised_lactate: 0.7
  raised_creatinine: 0.5
  reduced_ejection_fraction: 0.7
  cxr.edema: 0.6
  low_cardiac_output: 0.25
  raised_wedge_pressure: 0.25
  raised_vascular_resistance: 0.15
  fever: 0.04
  flat_neck_veins: 0.01
settled_by: [Echocardiography, "ECG, troponin and lactate"]
treatments: [interventional, medication, supportive]
