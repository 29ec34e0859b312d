# Model-written; not reviewed by a clinician.
name: Calcium channel blocker overdose
synonyms: [Calcium channel blocker toxicity, Calcium channel blocker poisoning, Verapamil overdose, Diltiazem overdose,
  Amlodipine overdose]
icd10cm: T46.1X1A
urgency: emergency
department: emergency
summary: >-
  After swallowing verapamil, diltiazem or amlodipine, a patient develops dizziness, nausea and profound hypotension
  that responds poorly to fluids, often staying surprisingly alert. There is bradycardia with atrioventricular block or
  a junctional rhythm; dihydropyridines may instead give warm skin and reflex tachycardia. Blood glucose is raised in
  proportion to severity, with lactic acidosis and falling urine output.
per_100k: 2
age: {newborn: 0, infant: 0.03, child: 0.2, teen: 0.3, young: 0.6, middle: 1, old: 1}
female_share: 0.55
course: [hours]
findings:
  calcium_channel_blocker: 0.85
  verapamil_diltiazem: 0.5
  overdose: 0.8
  suicide_attempt: 0.4
  hypertension: 0.5
  hypotension: 0.92
  severe_hypotension: 0.5
  bradycardia: 0.7
  high_grade_av_block: 0.3
  hyperglycaemia: 0.65
  raised_lactate: 0.5
  metabolic_acidosis: 0.4
  dizziness: 0.45
  confusion: 0.3
  nausea: 0.3
  syncope: 0.15
  raised_creatinine: 0.25
  hypoglycaemia: 0.01
settled_by: [ECG, Blood glucose and lactate]
treatments: [medication, supportive]
