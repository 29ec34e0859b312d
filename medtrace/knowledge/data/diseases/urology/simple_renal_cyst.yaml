# Model-written; not reviewed by a clinician.
name: Simple renal cyst
synonyms: [Simple kidney cyst, Benign renal cyst, Renal cortical cyst, Renal cyst]
icd10cm: N28.1
urgency: routine
department: urology
summary: >-
  An adult over fifty has a kidney lesion found by chance on imaging done for another reason. There are no symptoms, and
  examination, urinalysis and creatinine are normal. Ultrasound shows a round, anechoic, thin-walled cortical cyst with
  posterior acoustic enhancement. On CT it has water density, without septa, calcification, solid parts or contrast
  enhancement.
per_100k: 60
age: {newborn: 0, infant: 0.005, child: 0.01, teen: 0.01, young: 0.1, middle: 0.55, old: 1}
female_share: 0.38
course: [months, years]
findings:
  renal_cysts: 0.98
  simple_cyst_features: 0.82
  flank_pain: 0.1
  hypertension: 0.35
  haematuria: 0.04
  raised_creatinine: 0.05
  weight_loss: 0.01
  family_kidney_disease: 0.02
  enlarged_kidneys: 0.02
  fever: 0.01
settled_by: [Renal ultrasound]
treatments: [observation]
