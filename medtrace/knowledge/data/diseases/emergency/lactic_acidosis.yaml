# Model-written; not reviewed by a clinician.
name: Lactic acidosis
synonyms: [Metformin-associated lactic acidosis, Type B lactic acidosis]
icd10cm: E87.21
urgency: emergency
department: emergency
term: raised_lactate
summary: >-
  An older diabetic taking metformin develops kidney injury after dehydration or contrast, or a patient takes nucleoside
  antiretrovirals or linezolid, and has nausea, vomiting, abdominal pain, weakness and confusion with deep rapid
  breathing and later hypotension. There is severe high anion gap metabolic acidosis with lactate above 5, low carbon
  dioxide, few ketones and no marked hyperglycemia.
per_100k: 5
age: {newborn: 0.1, infant: 0.05, child: 0.03, teen: 0.05, young: 0.2, middle: 0.6, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  raised_lactate: 0.97
  marked_lactate: 0.85
  metabolic_acidosis: 0.92
  severe_metabolic_acidosis: 0.55
  raised_anion_gap: 0.85
  acidaemia: 0.8
  hypocapnia: 0.6
  metformin: 0.55
  diabetes: 0.6
  raised_creatinine: 0.65
  chronic_kidney_disease: 0.3
  iodinated_contrast: 0.08
  antiretroviral: 0.06
  tachypnoea: 0.75
  kussmaul_breathing: 0.25
  nausea: 0.5
  vomiting: 0.45
  abdominal_pain: 0.35
  confusion: 0.5
  hypotension: 0.4
  severe_hyperglycaemia: 0.05
settled_by: [Lactate and blood gas, Creatinine and ketones]
treatments: [supportive, interventional]
