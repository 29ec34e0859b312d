# Model-written; not reviewed by a clinician.
name: Ectopic ACTH syndrome
synonyms: [Ectopic ACTH secretion, Ectopic ACTH production, Paraneoplastic Cushing syndrome, Ectopic Cushing syndrome]
icd10cm: E24.3
urgency: urgent
department: endocrinology
is_a: cushing_syndrome
summary: >-
  An older smoker with cough and weight loss rapidly develops severe proximal weakness, edema, hypertension, diabetes
  and darkening skin, sometimes with a round face and bruising. There is marked hypokalemic alkalosis. Cortisol and ACTH
  are very high and are not suppressed by high-dose dexamethasone. Pituitary MRI is normal and chest CT shows a lung
  mass.
per_100k: 0.2
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.45
course: [weeks, months]
findings:
  raised_cortisol: 0.95
  raised_acth: 0.92
  failed_high_dose_dexamethasone: 0.72
  failed_low_dose_dexamethasone: 0.48
  hypokalaemia: 0.75
  metabolic_alkalosis: 0.45
  hyperglycaemia: 0.7
  raised_blood_pressure: 0.78
  proximal_weakness: 0.65
  hyperpigmentation: 0.52
  peripheral_oedema: 0.35
  moon_face: 0.42
  easy_bruising: 0.38
  purple_striae: 0.28
  weight_loss: 0.35
  smoking: 0.65
  cough: 0.42
  cxr.mass: 0.58
  pituitary_mass: 0.03
  low_acth: 0.01
settled_by: [Plasma ACTH and high-dose dexamethasone test, Chest and abdominal CT]
treatments: [surgery, medication, chemotherapy]
