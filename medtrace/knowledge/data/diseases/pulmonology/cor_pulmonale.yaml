# Model-written; not reviewed by a clinician.
name: Cor pulmonale
synonyms: [Pulmonary heart disease]
icd10cm: I27.81
urgency: urgent
department: pulmonology
summary: >-
  A patient with advanced COPD, lung fibrosis or sleep apnea has worsening dyspnea, leg swelling and abdominal fullness.
  There is cyanosis, jugular venous distension, a loud pulmonic second sound, parasternal heave, a tricuspid murmur and
  tender hepatomegaly. Hypoxemia and polycythemia are present. ECG shows peaked P waves and right axis deviation.
  Echocardiography shows a dilated, thickened right ventricle with normal left ventricular function.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.01, young: 0.05, middle: 0.45, old: 1}
female_share: 0.45
course: [weeks, months]
findings:
  exertional_dyspnoea: 0.9
  peripheral_oedema: 0.85
  raised_jugular_venous_pressure: 0.8
  known_copd: 0.65
  smoking: 0.7
  sleep_apnoea: 0.15
  known_interstitial_lung_disease: 0.12
  loud_p2: 0.5
  parasternal_heave: 0.35
  hepatomegaly: 0.5
  ascites: 0.18
  cyanosis: 0.35
  hypoxaemia: 0.8
  hypercapnia: 0.4
  raised_haemoglobin: 0.25
  rv_strain: 0.85
  right_ventricular_hypertrophy: 0.55
  right_axis_deviation: 0.5
  right_atrial_enlargement: 0.45
  raised_pulmonary_pressure: 0.85
  tricuspid_leak: 0.45
  normal_wedge_pressure: 0.6
  chronic_cough: 0.5
  wheeze: 0.35
  fatigue: 0.55
  reduced_ejection_fraction: 0.05
  cxr.edema: 0.03
settled_by: [Echocardiography, Right heart catheterisation, Arterial blood gas]
treatments: [supportive, medication]
