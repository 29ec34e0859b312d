# Model-written; not reviewed by a clinician.
name: Seizure
synonyms: [First seizure, New-onset seizure, First unprovoked seizure, Post-traumatic seizure, Generalized seizure]
icd10cm: R56.9
urgency: urgent
department: neurology
term: seizure
summary: >-
  A person without known epilepsy suddenly stiffens and jerks for a minute or two, may bite the tongue or pass urine,
  and is confused afterwards. Glucose and sodium are normal, and there is no fever.
per_100k: 60
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.47
course: [hours, days]
findings:
  seizure: 0.97
  tonic_clonic_seizure: 0.65
  postictal_state: 0.65
  tongue_biting: 0.3
  ictal_incontinence: 0.25
  syncope: 0.45
  confusion: 0.45
  normal_brain_imaging: 0.5
  recurrent_seizures: 0.08
  anticonvulsant: 0.1
  fever: 0.02
  hypoglycaemia: 0.01
  hyponatraemia: 0.02
settled_by: [EEG, MRI of the brain, 'Glucose, electrolytes and ECG']
treatments: [observation, medication]
