# Model-written; not reviewed by a clinician.
name: Anoxic brain injury
synonyms: [Anoxic encephalopathy, Hypoxic brain injury, Hypoxic encephalopathy, Postanoxic encephalopathy]
icd10cm: G93.1
urgency: urgent
department: neurology
summary: >-
  After a cardiac or respiratory arrest the patient does not wake, and may have myoclonus. Imaging shows swelling with
  loss of the gray-white border.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.4
course: [hours, days]
findings:
  cardiac_arrest: 0.82
  coma: 0.75
  ventilated: 0.8
  myoclonus: 0.35
  absent_brainstem_reflexes: 0.28
  eeg_slowing: 0.55
  seizure: 0.25
settled_by: [Serial examination, EEG and MRI]
treatments: [supportive]
