# Model-written; not reviewed by a clinician.
name: Infective endocarditis
synonyms: [Endocarditis, Bacterial endocarditis, Subacute bacterial endocarditis, Acute bacterial endocarditis,
  Prosthetic valve endocarditis, Tricuspid valve endocarditis, Infectious endocarditis]
icd10cm: I33.0
urgency: emergency
department: cardiology
summary: >-
  A patient who injects drugs, has a damaged or prosthetic valve, or had recent dental work has days to weeks of fever,
  chills, night sweats and fatigue. There is a new regurgitant murmur, splinter hemorrhages, painless macules on the
  palms, tender fingertip nodules, retinal spots or splenomegaly. Urine shows blood. Blood cultures repeatedly grow
  staphylococci, viridans streptococci or enterococci, and echocardiography shows a valve vegetation.
per_100k: 10
age: {newborn: 0.02, infant: 0.02, child: 0.03, teen: 0.06, young: 0.45, middle: 0.6, old: 1}
female_share: 0.34
course: [days, weeks]
findings:
  fever: 0.9
  chills: 0.52
  night_sweats: 0.33
  fatigue: 0.62
  malaise: 0.55
  weight_loss: 0.28
  appetite_loss: 0.33
  myalgia: 0.22
  joint_pain: 0.18
  back_pain: 0.14
  dyspnoea: 0.36
  cough: 0.22
  chest_pain: 0.16
  focal_weakness: 0.14
  haematuria: 0.2
  murmur: 0.78
  pansystolic_murmur: 0.42
  early_diastolic_murmur: 0.17
  endocarditis_stigmata: 0.3
  petechiae: 0.18
  splenomegaly: 0.15
  tachycardia: 0.55
  injection_drug_use: 0.26
  prosthetic_valve: 0.22
  known_valve_disease: 0.35
  bicuspid_aortic_valve: 0.07
  rheumatic_fever: 0.06
  congenital_heart_disease: 0.07
  cardiac_device: 0.11
  dental_procedure: 0.12
  poor_dentition: 0.15
  sepsis: 0.2
  positive_blood_culture: 0.88
  vegetation: 0.86
  leucocytosis: 0.6
  raised_crp: 0.94
  raised_esr: 0.82
  low_haemoglobin: 0.58
  ecg.sinus_tachycardia: 0.4
  ecg.first_degree_av_block: 0.1
  cxr.nodule: 0.11
  cxr.effusion: 0.17
  cxr.cardiomegaly: 0.18
  systolic_murmur: 0.44
  diastolic_murmur: 0.17
  new_murmur: 0.45
  staph_aureus: 0.33
  viridans_strep: 0.2
  enterococcus: 0.1
  gram_positive_cocci: 0.75
  prolonged_fever: 0.4
  apical_murmur: 0.3
  left_lower_sternal_murmur: 0.25
  microscopic_haematuria: 0.3
  multiple_lung_nodules: 0.12
  vascular_catheter: 0.1
  rheumatoid_factor: 0.25
  pallor: 0.28
settled_by: [Three sets of blood cultures, Echocardiography]
treatments: [antibiotics, surgery]
