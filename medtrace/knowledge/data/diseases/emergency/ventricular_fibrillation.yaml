# Model-written; not reviewed by a clinician.
name: Ventricular fibrillation
synonyms: [VFib, Ventricular fibrillation arrest]
icd10cm: I49.01
urgency: emergency
department: emergency
implies: cardiac_arrest
summary: >-
  A patient with coronary disease, often in the first hours of a myocardial infarction, clutches the chest and suddenly
  collapses. The patient is unresponsive, pulseless and not breathing or only gasping. The monitor shows a rapid,
  chaotic, irregular waveform of varying amplitude with no identifiable P waves or QRS complexes, and a shock restores
  rhythm.
per_100k: 18
age: {newborn: 0.01, infant: 0.01, child: 0.01, teen: 0.04, young: 0.1, middle: 0.6, old: 1}
female_share: 0.24
course: [hours]
findings:
  pulseless: 0.95
  cardiac_arrest: 0.97
  fibrillating_ventricles: 0.92
  syncope: 0.7
  coma: 0.6
  sudden_onset: 0.85
  apnoea: 0.55
  chest_pain: 0.4
  known_coronary_disease: 0.55
  previous_myocardial_infarction: 0.35
  recent_myocardial_infarction: 0.2
  known_heart_failure: 0.25
  cyanosis: 0.3
  raised_troponin: 0.65
  st_elevation: 0.35
  coronary_stenosis: 0.6
  raised_lactate: 0.7
  hypokalaemia: 0.15
settled_by: [Cardiac monitor or ECG]
treatments: [interventional, medication]
