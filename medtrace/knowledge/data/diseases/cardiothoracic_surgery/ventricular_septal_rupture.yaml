# Model-written; not reviewed by a clinician.
name: Ventricular septal rupture
synonyms: [Interventricular septum rupture, Interventricular septal rupture, Postinfarction ventricular septal defect,
  Rupture of the interventricular septum]
icd10cm: I23.2
urgency: emergency
department: cardiothoracic_surgery
summary: >-
  Three to five days after an anterior myocardial infarction, a patient develops sudden chest pain, dyspnea and
  cardiogenic shock. A new loud, harsh holosystolic murmur with a palpable thrill is heard at the left lower sternal
  border, with jugular venous distension. Echocardiography shows a left-to-right shunt through the septum, and oxygen
  saturation steps up from right atrium to right ventricle.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.3, old: 1}
female_share: 0.5
course: [hours]
findings:
  recent_myocardial_infarction: 0.88
  anterior_st_elevation: 0.5
  new_murmur: 0.8
  pansystolic_murmur: 0.9
  left_lower_sternal_murmur: 0.8
  precordial_thrill: 0.5
  septal_defect_ventricular: 0.85
  left_to_right_shunt: 0.8
  hypotension: 0.72
  tachycardia: 0.78
  sudden_dyspnoea: 0.55
  chest_pain: 0.5
  raised_jugular_venous_pressure: 0.65
  crackles: 0.5
  cool_extremities: 0.55
  raised_troponin: 0.92
  cxr.edema: 0.5
  in_hospital_onset: 0.5
  murmur_to_axilla: 0.03
settled_by: [Doppler echocardiography, Right heart catheterisation]
treatments: [surgery, interventional]
