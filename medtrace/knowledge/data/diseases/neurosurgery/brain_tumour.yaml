# Model-written; not reviewed by a clinician.
name: Brain tumour
synonyms: [Brain tumor, Intracranial neoplasm, Brain neoplasm, Primary brain tumor, Intracranial tumor]
icd10cm: D49.6
urgency: urgent
department: neurosurgery
summary: >-
  A patient has weeks to months of progressively worse headache that wakes them from sleep and increases with coughing,
  bending or lying down, with morning vomiting and blurred vision. A first seizure, change in personality or slowly
  progressive focal weakness appears. There is papilledema, sometimes with a sixth nerve palsy. MRI shows an
  intracranial mass with surrounding edema.
per_100k: 8
age: {newborn: 0.05, infant: 0.15, child: 0.3, teen: 0.25, young: 0.35, middle: 0.7, old: 1}
female_share: 0.48
course: [weeks, months]
findings:
  headache: 0.75
  progressive_headache: 0.5
  morning_headache: 0.42
  valsalva_headache: 0.28
  vomiting: 0.42
  nausea: 0.38
  papilloedema: 0.42
  seizure: 0.35
  hemiparesis: 0.3
  personality_change: 0.25
  cognitive_decline: 0.22
  blurred_vision: 0.22
  ataxia: 0.2
  abduction_deficit: 0.08
  brain_mass: 0.7
  mass_effect: 0.35
  fever: 0.02
settled_by: [Brain MRI with contrast, Biopsy]
treatments: [surgery, radiotherapy, chemotherapy]
