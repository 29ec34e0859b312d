# Model-written; not reviewed by a clinician.
name: Diabetic ketoacidosis
synonyms: [DKA]
icd10cm: E10.10
urgency: emergency
department: endocrinology
summary: >-
  A young person with type 1 diabetes who missed insulin or has an infection, or a child with weeks of thirst, polyuria
  and weight loss, develops vomiting, diffuse abdominal pain and drowsiness. There is dehydration, tachycardia, deep
  rapid breathing and fruity breath. Glucose is above 250 mg/dL with ketones, a high anion gap acidosis, low
  bicarbonate, low sodium and high or normal potassium.
per_100k: 40
age: {newborn: 0, infant: 0.06, child: 0.55, teen: 1, young: 0.8, middle: 0.35, old: 0.15}
female_share: 0.5
course: [hours, days]
findings:
  hyperglycaemia: 0.97
  severe_hyperglycaemia: 0.85
  ketosis: 0.75
  ketonuria: 0.75
  metabolic_acidosis: 0.94
  raised_anion_gap: 0.88
  acidaemia: 0.78
  vomiting: 0.72
  nausea: 0.72
  abdominal_pain: 0.6
  polyuria: 0.68
  polydipsia: 0.68
  weight_loss: 0.38
  fatigue: 0.6
  confusion: 0.42
  dehydration: 0.8
  tachycardia: 0.82
  tachypnoea: 0.75
  kussmaul_breathing: 0.52
  fruity_breath: 0.48
  diabetes: 0.62
  dx.type_1_diabetes: 0.48
  missed_medication: 0.28
  hyperkalaemia: 0.42
  hyponatraemia: 0.5
  glycosuria: 0.52
  leucocytosis: 0.45
settled_by: ["Glucose, ketones and blood gas", Electrolytes with anion gap]
treatments: [medication, supportive]
