# Model-written; not reviewed by a clinician.
name: Hypoglycaemia
synonyms: [Hypoglycemia, Insulin-induced hypoglycemia, Sulfonylurea-induced hypoglycemia, Hypoglycemic episode,
  Diabetic hypoglycemia]
icd10cm: E16.2
urgency: emergency
department: endocrinology
term: hypoglycaemia
summary: >-
  A patient with diabetes on insulin or a sulfonylurea, after a missed meal, exercise, alcohol or worsening kidney
  function, suddenly becomes sweaty, shaky, hungry and anxious with palpitations, then confused, combative or
  unresponsive, sometimes with a seizure. The skin is pale and clammy. Fingerstick glucose is below 55 mg/dL and
  symptoms clear within minutes of glucose.
per_100k: 80
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.3, young: 0.45, middle: 0.6, old: 1}
female_share: 0.5
course: [hours]
findings:
  hypoglycaemia: 0.97
  diabetes: 0.85
  insulin_therapy: 0.58
  sulfonylurea: 0.32
  sweating: 0.75
  confusion: 0.72
  tremor: 0.52
  palpitations: 0.42
  tachycardia: 0.58
  dizziness: 0.42
  anxiety: 0.28
  increased_appetite: 0.22
  reduced_consciousness: 0.38
  seizure: 0.12
  pallor: 0.25
  fasting_symptoms: 0.32
  relieved_by_glucose: 0.58
  sudden_onset: 0.42
  chronic_kidney_disease: 0.18
  fever: 0.02
  coma: 0.1
  dysarthria: 0.22
  irritability: 0.3
  paraesthesia: 0.16
  fatigue: 0.38
settled_by: [Fingerstick and plasma glucose]
treatments: [medication, supportive]
