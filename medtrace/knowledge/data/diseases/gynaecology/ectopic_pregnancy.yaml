# Model-written; not reviewed by a clinician.
name: Ectopic pregnancy
synonyms: [Tubal pregnancy, Ruptured ectopic pregnancy, Extrauterine pregnancy, Ruptured tubal pregnancy]
icd10cm: O00.90
urgency: emergency
department: gynaecology
summary: >-
  A sexually active woman six to eight weeks after her last period has one-sided lower abdominal pain and vaginal
  spotting. Earlier pelvic infection, tubal surgery, an intrauterine device or fertility treatment raise the risk. There
  is adnexal and cervical motion tenderness; rupture brings shoulder pain, fainting, guarding and shock. Beta-hCG is
  positive, and transvaginal ultrasound shows an empty uterus with an adnexal mass or free fluid.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.08, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  abdominal_pain: 0.9
  lower_abdominal_pain: 0.6
  rlq_pain: 0.35
  llq_pain: 0.28
  pelvic_pain: 0.35
  vaginal_bleeding: 0.7
  missed_period: 0.6
  positive_pregnancy_test: 0.6
  raised_hcg: 0.6
  empty_uterus: 0.55
  adnexal_tenderness: 0.55
  adnexal_mass: 0.42
  tubal_pregnancy_seen: 0.22
  cervical_motion_tenderness: 0.35
  pelvic_free_fluid: 0.35
  sexually_active: 0.55
  dx.pelvic_inflammatory_disease: 0.22
  previous_sti: 0.22
  tubal_damage: 0.12
  intrauterine_device: 0.07
  tachycardia: 0.42
  hypotension: 0.28
  guarding: 0.28
  syncope: 0.12
  shoulder_tip_pain: 0.1
  nausea: 0.35
  closed_cervical_os: 0.25
  fever: 0.04
  intrauterine_pregnancy: 0.01
  rebound_tenderness: 0.25
  free_abdominal_fluid: 0.3
  severe_abdominal_pain: 0.3
settled_by: [Transvaginal ultrasound, Quantitative serum hCG]
treatments: [surgery, medication]
