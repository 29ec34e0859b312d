# Model-written; not reviewed by a clinician.
name: Renal cortical necrosis
synonyms: [Diffuse cortical necrosis, Acute cortical necrosis, Bilateral renal cortical necrosis]
icd10cm: N17.1
urgency: emergency
department: nephrology
is_a: acute_kidney_injury
summary: >-
  After placental abruption, postpartum hemorrhage, septic abortion or septic shock with disseminated intravascular
  coagulation, a patient abruptly stops passing urine, with flank pain and gross hematuria. Creatinine and potassium
  rise steeply and do not recover. Platelets and fibrinogen are low. Contrast CT shows no enhancement of the cortex of
  either kidney with a preserved medulla, and later cortical calcification.
per_100k: 0.15
age: {newborn: 0.4, infant: 0.1, child: 0.05, teen: 0.1, young: 1, middle: 0.25, old: 0.15}
female_share: 0.75
course: [hours, days]
findings:
  oliguria: 0.96
  raised_creatinine: 0.99
  marked_creatinine: 0.6
  gross_haematuria: 0.42
  flank_pain: 0.48
  hypotension: 0.62
  postpartum: 0.48
  postpartum_bleeding: 0.3
  dx.placental_abruption: 0.25
  sepsis: 0.35
  thrombocytopenia: 0.58
  prolonged_pt: 0.48
  low_fibrinogen: 0.38
  hyperkalaemia: 0.55
  renal_perfusion_defect: 0.72
  hydronephrosis: 0.01
settled_by: [Contrast CT or kidney biopsy]
treatments: [supportive, interventional]
