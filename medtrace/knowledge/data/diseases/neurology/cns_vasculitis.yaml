# Model-written; not reviewed by a clinician.
name: Central nervous system vasculitis
synonyms: [CNS vasculitis, Cerebral vasculitis, Primary angiitis of the central nervous system]
icd10cm: I67.7
urgency: urgent
department: neurology
implies: known_vasculitis
summary: >-
  Weeks of headache and cognitive decline are punctuated by strokes in several territories or seizures. MRI shows
  multiple infarcts, the spinal fluid is inflammatory and angiography shows beaded arteries.
per_100k: 0.3
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.5
course: [weeks, months]
findings:
  headache: 0.62
  cognitive_decline: 0.5
  hemiparesis: 0.42
  brain_infarct: 0.55
  white_matter_lesions: 0.55
  multiple_brain_lesions: 0.4
  confusion: 0.35
  aphasia: 0.25
  seizure: 0.18
  fever: 0.1
settled_by: [Cerebral angiography, Lumbar puncture, Brain biopsy]
treatments: [medication, immunotherapy]
