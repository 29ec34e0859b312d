# Model-written; not reviewed by a clinician.
name: Hypermagnesaemia
synonyms: [Hypermagnesemia, Magnesium toxicity, Magnesium sulfate toxicity]
icd10cm: E83.41
urgency: emergency
department: nephrology
term: hypermagnesaemia
summary: >-
  A woman receiving magnesium sulfate for preeclampsia, or a patient with kidney failure taking magnesium laxatives or
  antacids, has nausea, flushing, drowsiness, blurred vision and weakness. Deep tendon reflexes disappear first,
  followed by slow shallow breathing, hypotension, bradycardia, heart block and cardiac arrest. Urine output is often
  low, and serum magnesium is high.
per_100k: 1
age: {newborn: 0.3, infant: 0.02, child: 0.02, teen: 0.15, young: 0.9, middle: 0.4, old: 1}
female_share: 0.72
course: [hours, days]
findings:
  magnesium_therapy: 0.8
  hypermagnesaemia: 0.7
  dx.preeclampsia: 0.45
  pregnancy: 0.45
  chronic_kidney_disease: 0.3
  laxative: 0.2
  hyporeflexia: 0.88
  areflexia: 0.5
  muscle_weakness: 0.55
  confusion: 0.6
  nausea: 0.4
  flushing: 0.35
  bradypnoea: 0.4
  hypotension: 0.4
  bradycardia: 0.35
  oliguria: 0.3
  raised_creatinine: 0.55
  hypocalcaemia: 0.15
  hyperreflexia: 0.01
settled_by: [Serum magnesium, ECG]
treatments: [medication, supportive]
