# Model-written; not reviewed by a clinician.
name: Status epilepticus
synonyms: [Convulsive status epilepticus, Nonconvulsive status epilepticus, Generalized convulsive status epilepticus,
  Febrile status epilepticus]
icd10cm: G40.901
urgency: emergency
department: neurology
summary: >-
  A patient, often with epilepsy and missed medication, or with a stroke, infection or alcohol withdrawal, has a
  convulsion lasting over five minutes or repeated seizures without regaining consciousness. The patient is unresponsive
  with rhythmic jerking, deviated eyes, tachycardia, a bitten tongue and low oxygen saturation. Lactate and creatine
  kinase rise. EEG shows continuous seizure activity.
per_100k: 18
age: {newborn: 0.6, infant: 1, child: 0.5, teen: 0.2, young: 0.25, middle: 0.4, old: 0.9}
female_share: 0.47
course: [hours]
findings:
  prolonged_seizure: 0.8
  seizure: 0.98
  tonic_clonic_seizure: 0.72
  coma: 0.6
  recurrent_seizures: 0.5
  dx.epilepsy: 0.45
  missed_medication: 0.3
  anticonvulsant: 0.45
  benzodiazepine: 0.45
  tachycardia: 0.6
  tongue_biting: 0.25
  raised_lactate: 0.35
  hypoxaemia: 0.25
  epileptiform_eeg: 0.35
  gaze_deviation: 0.15
  urinary_incontinence: 0.2
settled_by: [Clinical diagnosis, "Glucose, electrolytes and drug levels", EEG]
treatments: [medication, supportive]
