# Model-written; not reviewed by a clinician.
name: First-degree atrioventricular block
synonyms: [First-degree heart block, First-degree AV block]
icd10cm: I44.0
urgency: routine
department: cardiology
term: ecg.first_degree_av_block
summary: >-
  An older adult, a trained athlete or a patient taking a beta blocker, verapamil or digoxin has an ECG done for another
  reason and has no symptoms. The pulse is regular and normal or slightly slow, with a soft first heart sound. The PR
  interval is constant and longer than 200 ms, and every P wave is followed by a QRS complex.
per_100k: 30
age: {newborn: 0.01, infant: 0.01, child: 0.03, teen: 0.1, young: 0.2, middle: 0.35, old: 1}
female_share: 0.38
course: [months]
findings:
  ecg.first_degree_av_block: 0.98
  bradycardia: 0.35
  ecg.sinus_bradycardia: 0.3
  rate_slowing_drug: 0.4
  verapamil_diltiazem: 0.12
  digoxin: 0.06
  sports_activity: 0.15
  hypertension: 0.45
  known_coronary_disease: 0.2
  fatigue: 0.12
  dizziness: 0.08
  syncope: 0.02
  high_grade_av_block: 0.01
  irregular_pulse: 0.03
settled_by: [ECG]
treatments: [observation]
