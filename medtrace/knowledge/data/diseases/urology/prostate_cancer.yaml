# Model-written; not reviewed by a clinician.
name: Prostate cancer
synonyms: [Prostatic adenocarcinoma, Prostate adenocarcinoma, Carcinoma of the prostate, Prostate carcinoma, Metastatic
  prostate cancer, Adenocarcinoma of the prostate, Prostatic carcinoma]
icd10cm: C61
urgency: urgent
department: urology
summary: >-
  An older man, more often of African ancestry or with an affected father, has a raised PSA or a hard, irregular,
  asymmetric nodule on rectal examination. Advanced disease causes urinary obstruction, hematuria, weight loss and
  constant low back or pelvic pain that is worse at night. Alkaline phosphatase is raised with sclerotic lesions in the
  spine and pelvis. Biopsy shows adenocarcinoma of the peripheral zone with a Gleason grade.
per_100k: 65
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.002, middle: 0.3, old: 1}
female_share: 0
only: {sex: M}
course: [months]
findings:
  raised_psa: 0.93
  prostate_nodule: 0.65
  enlarged_prostate: 0.45
  prostate_adenocarcinoma_histology: 0.9
  nocturia: 0.42
  weak_stream: 0.38
  urinary_hesitancy: 0.32
  urinary_frequency: 0.35
  haematuria: 0.14
  back_pain: 0.35
  bone_pain: 0.25
  night_pain: 0.17
  weight_loss: 0.25
  spinal_tenderness: 0.18
  sclerotic_bone_lesion: 0.3
  raised_alp: 0.3
  increased_bone_scan_uptake: 0.28
  african_ancestry: 0.2
  family_cancer: 0.25
  tender_prostate: 0.02
  fever: 0.02
  urinary_retention: 0.1
  impotence: 0.25
settled_by: [PSA, Prostate MRI and biopsy]
treatments: [surgery, radiotherapy, medication, observation]
