# Model-written; not reviewed by a clinician.
name: Mitral stenosis
synonyms: [Mitral valve stenosis, Rheumatic mitral stenosis]
icd10cm: I05.0
urgency: routine
department: cardiology
term: known_mitral_stenosis
summary: >-
  A woman who emigrated from a low-income country and had childhood rheumatic fever develops exertional dyspnea,
  orthopnea, palpitations or hemoptysis, often during pregnancy. There is a loud first heart sound, an opening snap and
  a low-pitched mid-diastolic rumble at the apex, often with atrial fibrillation. The left atrium is enlarged.
  Echocardiography shows thickened leaflets with fused commissures and a small valve area.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 0.8, middle: 1, old: 0.7}
female_share: 0.72
course: [months, years]
findings:
  dyspnoea: 0.88
  exertional_dyspnoea: 0.8
  progressive_dyspnoea: 0.5
  orthopnoea: 0.4
  paroxysmal_nocturnal_dyspnoea: 0.26
  fatigue: 0.52
  palpitations: 0.4
  cough: 0.25
  haemoptysis: 0.13
  hoarseness: 0.04
  murmur: 0.9
  diastolic_murmur: 0.85
  diastolic_rumble: 0.8
  loud_p2: 0.28
  irregular_pulse: 0.42
  irregularly_irregular_pulse: 0.35
  crackles: 0.3
  peripheral_oedema: 0.25
  raised_jugular_venous_pressure: 0.25
  rheumatic_fever: 0.5
  pregnancy: 0.1
  previous_stroke: 0.11
  known_mitral_stenosis: 0.55
  atrial_enlargement: 0.85
  raised_pulmonary_pressure: 0.45
  raised_natriuretic_peptide: 0.55
  kerley_lines: 0.28
  cxr.cardiomegaly: 0.4
  cxr.edema: 0.2
  cxr.effusion: 0.14
  ecg.atrial_fibrillation: 0.42
  known_valve_disease: 0.56
  opening_snap: 0.6
  loud_s1: 0.5
  apical_murmur: 0.75
  immigrant: 0.4
  raised_wedge_pressure: 0.7
  parasternal_heave: 0.2
  dysphagia: 0.04
  mural_thrombus: 0.1
  right_ventricular_hypertrophy: 0.25
  hepatomegaly: 0.14
settled_by: [Echocardiography]
treatments: [interventional, surgery, medication]
