# Model-written; not reviewed by a clinician.
name: Autonomic dysreflexia
synonyms: [Autonomic hyperreflexia]
icd10cm: G90.4
urgency: emergency
department: neurology
summary: >-
  A patient with an old spinal cord injury at or above T6 has a sudden pounding headache and very high blood pressure,
  with a slow pulse, flushing and sweating above the lesion and a blocked nose. A full bladder, blocked catheter or
  loaded bowel is the usual trigger.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.35, young: 1, middle: 0.9, old: 0.45}
female_share: 0.22
course: [hours]
findings:
  spinal_injury: 0.9
  severe_hypertension: 0.75
  raised_blood_pressure: 0.98
  headache: 0.82
  throbbing_headache: 0.55
  sweating: 0.75
  flushing: 0.7
  bradycardia: 0.5
  nasal_obstruction: 0.3
  piloerection: 0.3
  blurred_vision: 0.22
  distended_bladder: 0.55
  urinary_catheter: 0.5
  faecal_loading: 0.18
  quadriparesis: 0.6
  sudden_onset: 0.75
settled_by: [Blood pressure against the usual value, Search for the trigger]
treatments: [supportive, medication]
