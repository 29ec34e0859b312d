# Model-written; not reviewed by a clinician.
name: Ruptured abdominal aortic aneurysm
synonyms: [Abdominal aortic aneurysm rupture, Ruptured AAA, Leaking abdominal aortic aneurysm, Ruptured aortic aneurysm]
icd10cm: I71.30
urgency: emergency
department: vascular_surgery
is_a: abdominal_aortic_aneurysm
summary: >-
  An elderly male smoker with hypertension has sudden severe abdominal, flank or back pain and faints. He is pale,
  sweaty, tachycardic and hypotensive, with a tender pulsatile abdominal mass, weak femoral pulses and sometimes flank
  bruising. Hemoglobin falls and lactate rises. Bedside ultrasound shows a large aortic aneurysm, and CT shows a
  retroperitoneal hematoma.
per_100k: 7
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.003, middle: 0.14, old: 1}
female_share: 0.22
course: [hours]
findings:
  sudden_onset: 0.82
  abdominal_pain: 0.78
  severe_abdominal_pain: 0.55
  back_pain: 0.62
  flank_pain: 0.35
  radiation_to_back: 0.35
  hypotension: 0.72
  tachycardia: 0.72
  syncope: 0.3
  pulsatile_abdominal_mass: 0.58
  dilated_abdominal_aorta: 0.92
  retroperitoneal_blood: 0.85
  smoking: 0.85
  hypertension: 0.7
  pallor: 0.55
  sweating: 0.45
  cool_extremities: 0.45
  abdominal_tenderness: 0.6
  cullen_grey_turner_sign: 0.1
  weak_femoral_pulses: 0.2
  low_haemoglobin: 0.55
  raised_lactate: 0.6
  fever: 0.02
settled_by: [Bedside ultrasound, CT angiography if stable]
treatments: [surgery, interventional]
