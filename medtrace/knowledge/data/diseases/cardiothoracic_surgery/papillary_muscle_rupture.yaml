# Model-written; not reviewed by a clinician.
name: Papillary muscle rupture
synonyms: [Ruptured papillary muscle]
icd10cm: I23.5
urgency: emergency
department: cardiothoracic_surgery
summary: >-
  Two to seven days after an inferior myocardial infarction, a patient suddenly becomes severely breathless and
  hypotensive with frothy sputum. There are diffuse crackles and a new soft holosystolic murmur at the apex radiating to
  the axilla, without a thrill. Chest x-ray shows pulmonary edema. Echocardiography shows a flail mitral leaflet with
  severe regurgitation into a normal-sized left atrium.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.4, old: 1}
female_share: 0.4
course: [hours]
findings:
  recent_myocardial_infarction: 0.85
  inferior_st_elevation: 0.45
  sudden_dyspnoea: 0.75
  new_murmur: 0.7
  pansystolic_murmur: 0.7
  apical_murmur: 0.7
  murmur_to_axilla: 0.4
  flail_leaflet: 0.88
  crackles: 0.9
  cxr.edema: 0.9
  hypotension: 0.72
  tachycardia: 0.8
  hypoxaemia: 0.8
  respiratory_distress: 0.65
  frothy_sputum: 0.25
  orthopnoea: 0.4
  cool_extremities: 0.5
  third_heart_sound: 0.35
  raised_troponin: 0.9
  raised_wedge_pressure: 0.85
  in_hospital_onset: 0.5
  precordial_thrill: 0.02
  left_to_right_shunt: 0.01
settled_by: [Echocardiography]
treatments: [surgery, supportive]
