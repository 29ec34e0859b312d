# Model-written; not reviewed by a clinician.
name: Preeclampsia
synonyms: [Pre-eclampsia, Preeclampsia with severe features, Severe preeclampsia, Toxemia of pregnancy, Superimposed
  preeclampsia, Mild preeclampsia, Postpartum preeclampsia]
icd10cm: O14.90
urgency: emergency
department: obstetrics
summary: >-
  A woman beyond 20 weeks of gestation, often in her first pregnancy or with diabetes, obesity, hypertension or twins,
  has new blood pressure above 140/90 with proteinuria. She notes swelling of the face, hands and legs and rapid weight
  gain. Severe features are persistent headache, blurred vision or spots, upper abdominal pain, brisk reflexes,
  pulmonary edema and rising creatinine. Fetal growth may lag.
per_100k: 55
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days, weeks]
findings:
  pregnancy: 0.95
  late_pregnancy: 0.8
  raised_blood_pressure: 0.97
  proteinuria: 0.9
  headache: 0.58
  peripheral_oedema: 0.62
  visual_disturbance: 0.35
  blurred_vision: 0.28
  facial_swelling: 0.25
  severe_hypertension: 0.25
  hyperreflexia: 0.25
  ruq_pain: 0.18
  epigastric_pain: 0.15
  weight_gain: 0.18
  new_hypertension_in_pregnancy: 0.25
  raised_creatinine: 0.18
  hyperuricaemia: 0.18
  nulliparity: 0.28
  thrombocytopenia: 0.12
  raised_transaminases: 0.15
  postpartum: 0.05
  seizure: 0.01
  schistocytes: 0.01
  hand_foot_oedema: 0.35
  oliguria: 0.07
  cxr.edema: 0.04
settled_by: [Blood pressure and urine protein-creatinine ratio, "Platelets, creatinine and liver enzymes",
  Fetal assessment]
treatments: [medication, surgery, observation]
