# Model-written; not reviewed by a clinician.
name: Aortic dissection
synonyms: [Acute aortic dissection, Thoracic aortic dissection, Dissecting aortic aneurysm, Dissection of the aorta,
  Type A aortic dissection, Type B aortic dissection]
icd10cm: I71.00
urgency: emergency
department: cardiothoracic_surgery
summary: >-
  An older man with poorly controlled hypertension, or a younger one with Marfan syndrome or cocaine use, has abrupt
  severe tearing chest pain radiating to the back between the shoulder blades. Blood pressure and pulses differ between
  the arms, and there may be an early diastolic murmur, syncope or a neurologic deficit. Chest x-ray shows a widened
  mediastinum. CT angiography shows an intimal flap with a false lumen.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.1, middle: 0.6, old: 1}
female_share: 0.35
course: [hours]
findings:
  chest_pain: 0.8
  sudden_chest_pain: 0.68
  sharp_chest_pain: 0.52
  central_chest_pain: 0.45
  tearing_pain: 0.48
  radiation_to_back: 0.5
  back_pain: 0.5
  sudden_onset: 0.85
  abdominal_pain: 0.25
  syncope: 0.12
  focal_weakness: 0.12
  sweating: 0.35
  nausea: 0.2
  dyspnoea: 0.23
  fever: 0.03
  pallor: 0.18
  tachycardia: 0.38
  hypotension: 0.17
  severe_hypertension: 0.36
  unequal_pulses: 0.32
  early_diastolic_murmur: 0.24
  hypertension: 0.76
  smoking: 0.42
  marfanoid_habitus: 0.07
  known_aortic_aneurysm: 0.16
  bicuspid_aortic_valve: 0.04
  known_aortic_regurgitation: 0.2
  stimulant_use: 0.04
  raised_d_dimer: 0.95
  raised_troponin: 0.2
  widened_mediastinum: 0.58
  intimal_flap: 0.95
  pericardial_effusion: 0.18
  cxr.effusion: 0.16
  cxr.cardiomegaly: 0.24
  ecg.st_t_change: 0.4
  ecg.hypertrophy_pattern: 0.25
  ecg.sinus_tachycardia: 0.25
  diastolic_murmur: 0.24
  known_valve_disease: 0.22
  murmur: 0.28
  dilated_thoracic_aorta: 0.5
  raised_blood_pressure: 0.65
  reduced_limb_pulses: 0.2
  cold_pale_limb: 0.08
  abnormal_aortic_contour: 0.25
  cocaine_use: 0.04
  hemiparesis: 0.06
  paraparesis: 0.03
settled_by: [CT angiography of the aorta, Transoesophageal echocardiography]
treatments: [surgery, medication, interventional]
