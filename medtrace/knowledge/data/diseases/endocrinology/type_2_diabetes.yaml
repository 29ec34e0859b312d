# Model-written; not reviewed by a clinician.
name: Type 2 diabetes mellitus
synonyms: [Type 2 diabetes, Non-insulin-dependent diabetes mellitus, Adult-onset diabetes, Diabetes mellitus type 2,
  Type II diabetes mellitus, T2DM, NIDDM, DM2, DMII, T2D, AODM, Diabetes type II, DM type 2, DM type II, DM II, DM 2,
  Non-insulin-dependent diabetes, Noninsulin-requiring diabetes]
icd10cm: E11.9
urgency: routine
department: endocrinology
is_a: diabetes_mellitus
implies: diabetes
summary: >-
  An overweight, sedentary adult with hypertension and a family history of diabetes has months of fatigue, thirst,
  frequent urination, blurred vision, slow-healing sores, yeast infections or tingling feet, or is found on screening.
  There is central obesity and acanthosis nigricans. Fasting glucose is at least 126 mg/dL and hemoglobin A1c at least
  6.5 percent, without ketosis.
per_100k: 500
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.06, young: 0.3, middle: 1, old: 0.95}
female_share: 0.47
course: [months, years]
findings:
  hyperglycaemia: 0.95
  raised_hba1c: 0.88
  obesity: 0.8
  polyuria: 0.55
  polydipsia: 0.55
  nocturia: 0.35
  fatigue: 0.52
  blurred_vision: 0.22
  increased_appetite: 0.18
  weight_loss: 0.15
  family_diabetes: 0.52
  hypertension: 0.55
  hyperlipidaemia: 0.42
  acanthosis_nigricans: 0.28
  paraesthesia: 0.2
  poor_wound_healing: 0.14
  sedentary_lifestyle: 0.28
  glycosuria: 0.42
  ketonuria: 0.03
  islet_antibodies: 0.01
settled_by: [Hemoglobin A1c, Fasting plasma glucose]
treatments: [lifestyle, medication]
