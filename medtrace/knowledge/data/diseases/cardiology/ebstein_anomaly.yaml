# Model-written; not reviewed by a clinician.
name: Ebstein anomaly
synonyms: [Ebstein's anomaly, Ebstein malformation]
icd10cm: Q22.5
urgency: urgent
department: cardiology
summary: >-
  A newborn whose mother took lithium has cyanosis and heart failure, or an adolescent has palpitations and exertional
  dyspnea. There are widely split heart sounds with a gallop and a holosystolic murmur at the left lower sternal border.
  ECG shows tall P waves, right bundle branch block or pre-excitation. The heart is huge on x-ray. Echocardiography
  shows apically displaced tricuspid leaflets and an atrialized right ventricle.
per_100k: 0.15
age: {newborn: 1, infant: 0.2, child: 0.06, teen: 0.05, young: 0.025, middle: 0.008, old: 0.001}
female_share: 0.5
course: [days, months, years]
findings:
  displaced_tricuspid_valve: 0.95
  tricuspid_leak: 0.85
  right_atrial_enlargement: 0.85
  lithium: 0.2
  cyanosis: 0.55
  pansystolic_murmur: 0.7
  left_lower_sternal_murmur: 0.65
  wide_split_s2: 0.4
  third_heart_sound: 0.35
  cxr.cardiomegaly: 0.8
  ecg.right_bundle_branch_block: 0.6
  delta_wave: 0.2
  palpitations: 0.3
  exertional_dyspnoea: 0.4
  septal_defect_atrial: 0.5
  hepatomegaly: 0.25
  pulmonary_oligaemia: 0.35
  hypoxaemia: 0.5
settled_by: [Echocardiography]
treatments: [surgery, medication, observation]
