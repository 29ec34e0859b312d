# Model-written; not reviewed by a clinician.
name: Tricuspid regurgitation
synonyms: [Tricuspid valve regurgitation, Tricuspid insufficiency, Tricuspid incompetence]
icd10cm: I07.1
urgency: routine
department: cardiology
implies: tricuspid_leak
summary: >-
  A patient with pulmonary hypertension, a pacemaker lead, carcinoid or injection drug use has fatigue, leg edema and
  abdominal swelling. Neck veins are distended with giant v waves and the liver is enlarged and pulsatile. A
  holosystolic murmur at the left lower sternal border grows louder with inspiration. Echocardiography shows a
  regurgitant jet with a dilated right atrium and ventricle.
per_100k: 20
age: {newborn: 0.02, infant: 0.01, child: 0.01, teen: 0.03, young: 0.15, middle: 0.35, old: 1}
female_share: 0.58
course: [months]
findings:
  pansystolic_murmur: 0.8
  left_lower_sternal_murmur: 0.75
  murmur_louder_on_inspiration: 0.55
  jugular_v_waves: 0.5
  raised_jugular_venous_pressure: 0.8
  tricuspid_leak: 0.95
  peripheral_oedema: 0.7
  hepatomegaly: 0.5
  ascites: 0.25
  fatigue: 0.6
  exertional_dyspnoea: 0.55
  parasternal_heave: 0.3
  rv_strain: 0.6
  right_atrial_enlargement: 0.6
  raised_pulmonary_pressure: 0.5
  ecg.atrial_fibrillation: 0.35
  cardiac_device: 0.15
  injection_drug_use: 0.1
  murmur_to_axilla: 0.02
settled_by: [Echocardiography]
treatments: [medication, surgery]
