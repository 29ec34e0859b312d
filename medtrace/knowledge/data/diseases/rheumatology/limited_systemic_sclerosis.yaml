# Model-written; not reviewed by a clinician.
name: Limited cutaneous systemic sclerosis
synonyms: [CREST syndrome, Limited scleroderma, Limited cutaneous systemic scleroderma, Limited systemic sclerosis]
icd10cm: M34.1
urgency: routine
department: rheumatology
is_a: systemic_sclerosis
summary: >-
  A middle-aged woman with years of Raynaud phenomenon has tight, shiny skin confined to the fingers, hands and face,
  with fingertip pits, hard white calcium nodules and mat-like telangiectasias on the face and lips. She has reflux and
  difficulty swallowing, and later exertional dyspnea with a loud second heart sound. Anticentromere antibodies are
  present and manometry shows weak distal esophageal peristalsis.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.87
course: [years]
findings:
  raynaud_phenomenon: 0.96
  sclerodactyly: 0.85
  telangiectasia: 0.72
  calcinosis_cutis: 0.5
  dysphagia: 0.6
  heartburn: 0.68
  digital_ulcers: 0.42
  puffy_fingers: 0.28
  abnormal_nailfold_capillaries: 0.55
  microstomia: 0.2
  anti_centromere: 0.78
  antinuclear_antibody: 0.92
  exertional_dyspnoea: 0.28
  raised_pulmonary_pressure: 0.2
  joint_pain: 0.3
  anti_scl70: 0.07
settled_by: [Anticentromere antibody, Nailfold capillaroscopy, Echocardiography]
treatments: [medication]
