# Model-written; not reviewed by a clinician.
name: Long QT syndrome
synonyms: [LQTS, Congenital long QT syndrome, Acquired long QT syndrome, Romano-Ward syndrome, Jervell and Lange-Nielsen
  syndrome, Congenital long QT]
icd10cm: I45.81
urgency: emergency
department: cardiology
summary: >-
  A child or young adult faints abruptly during exercise, swimming, fright or a loud noise, sometimes with jerking, and
  recovers quickly. A relative died suddenly, and a few patients are congenitally deaf. Acquired cases follow
  QT-prolonging drugs or low potassium or magnesium. Examination and echocardiography are normal. ECG shows a corrected
  QT interval above 480 ms, sometimes with runs of polymorphic ventricular tachycardia.
per_100k: 4
age: {newborn: 0.2, infant: 0.2, child: 0.7, teen: 1, young: 0.7, middle: 0.5, old: 0.5}
female_share: 0.62
course: [hours, months]
findings:
  syncope: 0.7
  exertional_syncope: 0.26
  palpitations: 0.38
  dizziness: 0.38
  seizure: 0.13
  sudden_onset: 0.5
  episodic_symptoms: 0.35
  fever: 0.03
  bradycardia: 0.15
  cardiac_arrest: 0.14
  family_sudden_death: 0.28
  qt_prolonging_drug: 0.32
  hypokalaemia: 0.24
  prolonged_qt: 0.94
  torsades_de_pointes: 0.3
  ecg.st_t_change: 0.52
  ecg.sinus_bradycardia: 0.22
  ecg.premature_ventricular_complexes: 0.16
  sensorineural_hearing_loss: 0.07
  hypomagnesaemia: 0.12
  macrolide: 0.07
  antipsychotic: 0.08
  murmur: 0.03
settled_by: [ECG, Electrolytes, Genetic testing]
treatments: [medication, interventional, lifestyle]
