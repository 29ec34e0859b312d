# Model-written; not reviewed by a clinician.
name: Infective endocarditis
synonyms: [Endocarditis, Bacterial endocarditis, Subacute bacterial endocarditis, Acute bacterial endocarditis]
icd10cm: I33.0
urgency: emergency
summary: Persistent fever, sweats and malaise with a new murmur in someone who injects drugs or has
  an abnormal or prosthetic valve. Emboli and skin signs may appear; blood cultures are positive and
  echocardiography shows a vegetation.
prevalence: 0.003
age: {child: 0.12, young: 0.9, middle: 1.1, old: 1.35}
sex: {F: 0.7, M: 1.3}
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
  endocarditis_stigmata: 0.22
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
settled_by: [Three sets of blood cultures, Transthoracic and transoesophageal echocardiogram]
