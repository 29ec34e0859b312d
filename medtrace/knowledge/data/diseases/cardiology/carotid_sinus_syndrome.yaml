# Model-written; not reviewed by a clinician.
name: Carotid sinus syndrome
synonyms: [Carotid sinus syncope, Hypersensitive carotid sinus syndrome]
icd10cm: G90.01
urgency: routine
department: cardiology
summary: >-
  An elderly man with atherosclerosis has brief faints or unexplained falls while shaving, turning his head or wearing a
  tight collar. He recovers quickly without confusion. Examination and resting ECG are normal. Carotid sinus massage
  produces a pause longer than three seconds or a fall in systolic pressure of more than 50 mmHg, reproducing the
  symptoms.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.2, old: 1}
female_share: 0.25
course: [weeks, months]
findings:
  neck_pressure_syncope: 0.8
  syncope: 0.85
  dizziness: 0.6
  recurrent_falls: 0.3
  episodic_symptoms: 0.6
  sinus_pause: 0.5
  bradycardia: 0.25
  hypertension: 0.55
  known_coronary_disease: 0.3
  pallor: 0.2
  ecg.normal: 0.6
  carotid_bruit: 0.1
  postictal_state: 0.01
  postural_drop: 0.08
  chest_pain: 0.02
  murmur: 0.06
settled_by: [Carotid sinus massage with ECG monitoring]
treatments: [interventional, lifestyle]
