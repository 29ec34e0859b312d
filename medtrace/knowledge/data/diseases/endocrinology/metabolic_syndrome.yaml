# Model-written; not reviewed by a clinician.
name: Metabolic syndrome
synonyms: [Insulin resistance syndrome, Dysmetabolic syndrome, Metabolic syndrome X]
icd10cm: E88.810
urgency: routine
department: endocrinology
summary: >-
  A sedentary adult with gradual weight gain is seen for a routine visit. Waist circumference is increased, blood
  pressure is at least 130/85, and there is velvety darkening of the neck and axillae with skin tags. Fasting glucose is
  mildly raised, triglycerides are high and HDL cholesterol is low. The liver is often fatty.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.12, young: 0.5, middle: 1, old: 0.8}
female_share: 0.5
course: [years]
findings:
  obesity: 0.95
  central_obesity: 0.75
  hypertension: 0.62
  raised_blood_pressure: 0.72
  hypertriglyceridaemia: 0.82
  low_hdl: 0.78
  hyperglycaemia: 0.68
  acanthosis_nigricans: 0.35
  skin_tags: 0.15
  sedentary_lifestyle: 0.45
  weight_gain: 0.32
  family_diabetes: 0.38
  hepatic_steatosis: 0.2
  purple_striae: 0.02
  raised_cortisol: 0.01
  hyperuricaemia: 0.3
settled_by: ["Waist circumference, blood pressure, fasting glucose and lipids"]
treatments: [lifestyle, medication]
