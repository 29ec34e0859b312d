# Model-written; not reviewed by a clinician.
name: Epilepsy
synonyms: [Seizure disorder, Primary seizure disorder, Grand mal epilepsy, Generalized epilepsy, Multifocal epilepsy,
  Drug-resistant epilepsy, Breakthrough seizure, Idiopathic generalized epilepsy, Myoclonic epilepsy, Known epileptic]
icd10cm: G40.909
urgency: urgent
department: neurology
summary: >-
  A patient suddenly loses consciousness, stiffens and falls, then has rhythmic jerking of all limbs for one to three
  minutes with the eyes rolled back, frothing, a bitten side of the tongue and urinary incontinence. Confusion,
  sleepiness, headache and sore muscles follow. There have been earlier unprovoked attacks, often after missed sleep or
  medication. Glucose and electrolytes are normal. EEG shows epileptiform discharges.
per_100k: 120
age: {newborn: 0.4, infant: 1, child: 0.9, teen: 0.8, young: 0.55, middle: 0.5, old: 0.9}
female_share: 0.48
course: [hours, months]
findings:
  seizure: 0.93
  tonic_clonic_seizure: 0.72
  recurrent_seizures: 0.45
  postictal_state: 0.65
  tongue_biting: 0.38
  ictal_incontinence: 0.25
  urinary_incontinence: 0.28
  eyes_rolled_back: 0.25
  syncope: 0.5
  confusion: 0.5
  amnesia: 0.35
  epileptiform_eeg: 0.45
  episodic_symptoms: 0.4
  anticonvulsant: 0.3
  missed_medication: 0.15
  seizure_trigger: 0.18
  family_seizures: 0.12
  sudden_onset: 0.4
  raised_lactate: 0.12
  fever: 0.03
  hypoglycaemia: 0.005
settled_by: [EEG, Brain MRI, Glucose and electrolytes]
treatments: [medication]
