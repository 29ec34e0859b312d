# Model-written; not reviewed by a clinician.
name: Abdominal aortic aneurysm
synonyms: [Infrarenal aortic aneurysm, Aneurysm of the abdominal aorta, Unruptured abdominal aortic aneurysm, Infrarenal
  aneurysm]
icd10cm: I71.40
urgency: urgent
department: vascular_surgery
summary: >-
  A man over sixty-five who has smoked and has hypertension and atherosclerosis has no symptoms, or a dull steady ache
  in the abdomen or lower back. A pulsatile, expansile mass is felt above the umbilicus, sometimes with a bruit. Vital
  signs are stable. Ultrasound or CT shows the infrarenal aorta dilated beyond 3 cm with wall calcification and mural
  thrombus.
per_100k: 35
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.005, middle: 0.2, old: 1}
female_share: 0.2
course: [weeks, months]
findings:
  pulsatile_abdominal_mass: 0.6
  dilated_abdominal_aorta: 0.95
  smoking: 0.88
  hypertension: 0.68
  hyperlipidaemia: 0.55
  known_coronary_disease: 0.4
  vascular_disease: 0.22
  abdominal_bruit: 0.25
  back_pain: 0.3
  low_back_pain: 0.2
  abdominal_pain: 0.28
  periumbilical_pain: 0.1
  blue_toes: 0.03
  hypotension: 0.01
  retroperitoneal_blood: 0.005
  fever: 0.02
  flank_pain: 0.06
settled_by: [Abdominal ultrasound, CT angiography]
treatments: [observation, interventional, surgery, lifestyle]
