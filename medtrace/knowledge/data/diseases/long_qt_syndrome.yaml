# Model-written; not reviewed by a clinician.
name: Long QT syndrome
synonyms: [LQTS, Congenital long QT syndrome, Acquired long QT syndrome]
icd10cm: I45.81
urgency: emergency
summary: Abrupt fainting or seizure-like collapse with exercise or a fright, or after a QT-prolonging
  drug or low potassium. The corrected QT interval is long and relatives may have died suddenly.
prevalence: 0.00079
age: {child: 1.4, young: 1.5, middle: 0.7, old: 0.6}
sex: {F: 1.3, M: 0.7}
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
settled_by: [12-lead ECG with corrected QT, Electrolytes and medication review, Genetic testing]
