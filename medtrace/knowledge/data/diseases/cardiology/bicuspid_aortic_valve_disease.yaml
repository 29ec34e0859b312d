# Model-written; not reviewed by a clinician.
name: Bicuspid aortic valve
synonyms: [Congenital bicuspid aortic valve, Bicuspid aortic valve disease]
icd10cm: Q23.81
urgency: routine
department: cardiology
term: bicuspid_aortic_valve
summary: >-
  A young or middle-aged man, or a woman with Turner syndrome, is found to have an early systolic ejection click and a
  systolic murmur at the right upper sternal border, sometimes with an early diastolic murmur. Exertional dyspnea or
  syncope appears decades earlier than in degenerative disease. Echocardiography shows two aortic cusps with a raphe,
  early calcification and a dilated ascending aorta.
per_100k: 10
age: {newborn: 0.3, infant: 0.3, child: 0.4, teen: 0.6, young: 1, middle: 0.9, old: 0.2}
female_share: 0.28
course: [months, years]
findings:
  bicuspid_aortic_valve: 0.92
  ejection_click: 0.55
  ejection_murmur: 0.7
  right_upper_sternal_murmur: 0.65
  murmur_to_carotids: 0.3
  early_diastolic_murmur: 0.25
  dilated_thoracic_aorta: 0.4
  known_aortic_stenosis: 0.35
  known_aortic_regurgitation: 0.3
  exertional_dyspnoea: 0.3
  exertional_syncope: 0.06
  chest_pain: 0.12
  ecg.hypertrophy_pattern: 0.25
  dx.turner_syndrome: 0.05
  dx.coarctation_of_aorta: 0.07
  fever: 0.02
settled_by: [Echocardiography]
treatments: [observation, surgery]
