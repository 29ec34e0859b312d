# Model-written; not reviewed by a clinician.
name: Torsades de pointes
synonyms: [Torsade de pointes, TdP]
icd10cm: I47.21
urgency: emergency
department: cardiology
is_a: ventricular_tachycardia
term: torsades_de_pointes
summary: >-
  A patient taking an antiarrhythmic, macrolide, antipsychotic, methadone or ondansetron, often with low potassium or
  magnesium from diuretics or alcohol, has sudden palpitations and recurrent syncope or cardiac arrest. ECG shows bursts
  of polymorphic wide-complex tachycardia in which the QRS complexes twist around the baseline. Between bursts the QT
  interval is prolonged.
per_100k: 2
age: {newborn: 0.02, infant: 0.02, child: 0.05, teen: 0.15, young: 0.4, middle: 0.7, old: 1}
female_share: 0.68
course: [hours]
findings:
  torsades_de_pointes: 0.95
  prolonged_qt: 0.9
  wide_complex_tachycardia: 0.7
  syncope: 0.65
  palpitations: 0.55
  dizziness: 0.5
  qt_prolonging_drug: 0.5
  antiarrhythmic: 0.22
  macrolide: 0.15
  fluoroquinolone: 0.1
  antipsychotic: 0.18
  methadone: 0.1
  ondansetron: 0.07
  hypokalaemia: 0.45
  hypomagnesaemia: 0.4
  diuretic: 0.25
  alcohol_excess: 0.12
  hypotension: 0.4
  cardiac_arrest: 0.25
  new_medication: 0.35
  sudden_onset: 0.65
  u_waves: 0.3
  ecg.premature_ventricular_complexes: 0.55
settled_by: [ECG, "Potassium, magnesium and calcium"]
treatments: [medication, interventional]
