# Model-written; not reviewed by a clinician.
name: Brain metastases
synonyms: [Metastatic brain tumor, Cerebral metastases, Brain metastasis, Metastatic brain disease,
  Intracranial metastases]
icd10cm: C79.31
urgency: urgent
department: oncology
is_a: brain_tumour
summary: >-
  An older adult with lung, breast, kidney or colon cancer or melanoma, or a smoker with weight loss, has weeks of
  worsening headache, vomiting, confusion, focal weakness, unsteadiness or a first seizure. MRI shows multiple
  well-circumscribed, round enhancing lesions at the gray-white junction with extensive surrounding edema. Chest imaging
  may show the primary mass.
per_100k: 14
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.01, young: 0.08, middle: 0.7, old: 1}
female_share: 0.52
course: [days, weeks]
findings:
  cancer: 0.75
  multiple_brain_lesions: 0.68
  brain_mass: 0.9
  ring_enhancing_lesion: 0.35
  mass_effect: 0.5
  headache: 0.62
  progressive_headache: 0.3
  morning_headache: 0.2
  seizure: 0.33
  hemiparesis: 0.38
  confusion: 0.35
  vomiting: 0.28
  ataxia: 0.22
  weight_loss: 0.4
  smoking: 0.55
  cxr.mass: 0.25
  papilloedema: 0.18
  cough: 0.2
  fever: 0.04
settled_by: [Brain MRI with contrast, "CT of chest, abdomen and pelvis"]
treatments: [radiotherapy, surgery, medication]
