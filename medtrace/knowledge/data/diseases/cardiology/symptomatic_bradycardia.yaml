# Model-written; not reviewed by a clinician.
name: Symptomatic bradycardia
synonyms: [Drug-induced bradycardia]
icd10cm: R00.1
urgency: urgent
department: cardiology
implies: bradycardia
summary: >-
  An older adult, often on a beta blocker, is dizzy, tired or faint, with a pulse under 50 and sinus or junctional
  rhythm.
per_100k: 40
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.5
course: [hours, days, weeks]
findings:
  bradycardia: 0.96
  dizziness: 0.6
  fatigue: 0.55
  rate_slowing_drug: 0.55
  ecg.sinus_bradycardia: 0.65
  syncope: 0.25
  hypotension: 0.2
  high_grade_av_block: 0.03
settled_by: [ECG and monitoring, Electrolytes and thyroid function]
treatments: [medication, interventional, observation]
