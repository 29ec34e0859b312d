# Model-written; not reviewed by a clinician.
name: Benign palpitations
synonyms: [Anxiety-related palpitations]
icd10cm: R00.2
urgency: routine
by_exclusion: true
department: cardiology
implies: palpitations
summary: >-
  Brief flutters or thumps come at rest, with caffeine or stress, without fainting or chest pain. ECG, monitoring,
  thyroid tests and the echocardiogram are normal.
per_100k: 120
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.65
course: [weeks, months]
findings:
  palpitations: 0.98
  skipped_beats: 0.4
  caffeine_excess: 0.35
  anxiety: 0.38
  ecg.normal: 0.65
  episodic_symptoms: 0.55
  syncope: 0.01
  low_tsh: 0.01
settled_by: [ECG and ambulatory monitoring, Thyroid function]
treatments: [observation, lifestyle]
