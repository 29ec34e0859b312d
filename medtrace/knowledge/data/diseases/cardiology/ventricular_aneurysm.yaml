# Model-written; not reviewed by a clinician.
name: Left ventricular aneurysm
synonyms: [Ventricular aneurysm, Cardiac aneurysm, True ventricular aneurysm]
icd10cm: I25.3
urgency: urgent
department: cardiology
summary: >-
  Weeks to months after a large anterior myocardial infarction, a patient has worsening heart failure, palpitations or a
  systemic embolus. The apex beat is diffuse and displaced, with an S3. ECG shows persistent ST elevation with deep Q
  waves in the precordial leads, and troponin is normal. Echocardiography shows a thin, dyskinetic bulging apex, often
  lined with thrombus.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.03, middle: 0.55, old: 1}
female_share: 0.33
course: [weeks, months]
findings:
  previous_myocardial_infarction: 0.95
  recent_myocardial_infarction: 0.35
  persistent_st_elevation: 0.65
  anterior_st_elevation: 0.55
  ecg.infarct_pattern: 0.85
  dyskinetic_wall: 0.92
  mural_thrombus: 0.4
  reduced_ejection_fraction: 0.85
  exertional_dyspnoea: 0.7
  orthopnoea: 0.3
  fatigue: 0.45
  displaced_apex_beat: 0.5
  third_heart_sound: 0.35
  crackles: 0.35
  palpitations: 0.25
  wide_complex_tachycardia: 0.15
  cxr.cardiomegaly: 0.55
  focal_weakness: 0.08
  raised_troponin: 0.08
  fever: 0.02
settled_by: [Echocardiography, ECG]
treatments: [medication, surgery]
