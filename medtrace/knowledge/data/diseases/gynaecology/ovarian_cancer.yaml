# Model-written; not reviewed by a clinician.
name: Epithelial ovarian cancer
synonyms: [Ovarian cancer, Ovarian carcinoma, Serous cystadenocarcinoma, Ovarian adenocarcinoma,
  High-grade serous ovarian carcinoma, Mucinous cystadenocarcinoma of the ovary]
icd10cm: C56.9
urgency: urgent
department: gynaecology
summary: >-
  A postmenopausal woman has months of bloating, increasing abdominal girth, early satiety, pelvic discomfort, urinary
  frequency and weight loss. She may be nulliparous or have relatives with breast or ovarian cancer. There is ascites
  and a firm, irregular, fixed adnexal mass, sometimes with a pleural effusion. CA-125 is high. Imaging shows a complex
  solid and cystic ovarian mass with thick septa and omental caking.
per_100k: 11
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.1, middle: 0.7, old: 1}
female_share: 1
only: {sex: F}
course: [weeks, months]
findings:
  adnexal_mass: 0.85
  complex_ovarian_mass: 0.58
  abdominal_distension: 0.62
  bloating: 0.55
  ascites: 0.55
  raised_ca125: 0.65
  early_satiety: 0.38
  weight_loss: 0.42
  pelvic_pain: 0.32
  abdominal_pain: 0.45
  postmenopausal: 0.55
  omental_caking: 0.28
  family_cancer: 0.3
  nulliparity: 0.25
  constipation: 0.25
  urinary_frequency: 0.2
  fatigue: 0.38
  appetite_loss: 0.3
  cxr.effusion: 0.14
  malignant_cells: 0.22
  fever: 0.02
  abdominal_mass: 0.35
  postmenopausal_bleeding: 0.08
  umbilical_nodule: 0.02
  psammoma_bodies: 0.3
settled_by: [Transvaginal ultrasound and CA-125, CT and surgical histology]
treatments: [surgery, chemotherapy]
