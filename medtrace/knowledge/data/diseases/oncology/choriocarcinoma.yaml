# Model-written; not reviewed by a clinician.
name: Gestational choriocarcinoma
synonyms: [Choriocarcinoma, Gestational trophoblastic neoplasia]
icd10cm: C58
urgency: urgent
department: oncology
summary: >-
  Weeks to months after a molar pregnancy, miscarriage or delivery, a woman has persistent irregular vaginal bleeding
  and an enlarged uterus, often with cough, breathlessness or hemoptysis. Beta-hCG is very high or rising. Ultrasound
  shows a vascular uterine mass, and chest imaging shows multiple round nodules. Histology shows sheets of atypical
  cytotrophoblast and syncytiotrophoblast with hemorrhage and no chorionic villi.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.25, old: 0}
female_share: 1
only: {sex: F}
course: [weeks, months]
findings:
  vaginal_bleeding: 0.82
  raised_hcg: 0.93
  marked_hcg: 0.55
  dx.hydatidiform_mole: 0.4
  postpartum: 0.35
  enlarged_uterus: 0.55
  multiple_lung_nodules: 0.55
  haemoptysis: 0.38
  dyspnoea: 0.38
  cough: 0.3
  trophoblast_without_villi: 0.42
  myometrial_mass: 0.32
  uterine_instrumentation: 0.28
  positive_pregnancy_test: 0.3
  theca_lutein_cysts: 0.15
  cxr.nodule: 0.4
  headache: 0.12
  fetal_heartbeat: 0.01
settled_by: [Quantitative hCG, Pelvic ultrasound and chest imaging]
treatments: [chemotherapy, surgery]
