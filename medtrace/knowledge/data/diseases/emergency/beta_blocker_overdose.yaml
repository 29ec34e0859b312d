# Model-written; not reviewed by a clinician.
name: Beta blocker overdose
synonyms: [Beta blocker toxicity, Beta blocker poisoning, Propranolol overdose, Metoprolol overdose,
  Beta blocker intoxication]
icd10cm: T44.7X1A
urgency: emergency
department: emergency
summary: >-
  A patient with access to heart or blood pressure pills is dizzy, drowsy or collapsed within hours of swallowing
  propranolol, metoprolol or atenolol. There is marked bradycardia and hypotension with cool extremities, sometimes
  wheezing, seizures or coma. Blood glucose is low or normal. The ECG shows sinus bradycardia, a prolonged PR interval
  or higher atrioventricular block. Atropine and fluids have little effect.
per_100k: 3
age: {newborn: 0, infant: 0.03, child: 0.2, teen: 0.4, young: 0.7, middle: 1, old: 0.9}
female_share: 0.58
course: [hours]
findings:
  rate_slowing_drug: 0.8
  overdose: 0.75
  suicide_attempt: 0.4
  hypertension: 0.4
  bradycardia: 0.95
  marked_bradycardia: 0.5
  hypotension: 0.85
  confusion: 0.5
  dizziness: 0.4
  syncope: 0.2
  hypoglycaemia: 0.35
  wheeze: 0.2
  cool_extremities: 0.35
  ecg.first_degree_av_block: 0.35
  high_grade_av_block: 0.2
  ecg.sinus_bradycardia: 0.5
  seizure: 0.1
  hyperglycaemia: 0.03
  tachycardia: 0.01
settled_by: [ECG, Blood glucose]
treatments: [medication, supportive]
