# Model-written; not reviewed by a clinician.
name: Glioblastoma
synonyms: [Glioblastoma multiforme, GBM, Grade IV astrocytoma, High-grade glioma, Malignant glioma, Butterfly glioma]
icd10cm: C71.9
urgency: urgent
department: neurosurgery
is_a: glioma
summary: >-
  An older adult has weeks of worsening headache, worst in the morning, with vomiting, personality or memory change,
  progressive one-sided weakness or a first seizure. There may be papilledema. MRI shows a single irregular,
  ring-enhancing hemispheric mass with central necrosis and edema, sometimes crossing the corpus callosum. Histology
  shows pleomorphic GFAP-positive cells with pseudopalisading necrosis and microvascular proliferation.
per_100k: 5
age: {newborn: 0.005, infant: 0.01, child: 0.03, teen: 0.04, young: 0.12, middle: 0.65, old: 1}
female_share: 0.4
course: [weeks, months]
findings:
  headache: 0.68
  progressive_headache: 0.4
  morning_headache: 0.3
  seizure: 0.38
  hemiparesis: 0.42
  personality_change: 0.3
  cognitive_decline: 0.33
  confusion: 0.3
  aphasia: 0.22
  vomiting: 0.28
  papilloedema: 0.25
  brain_mass: 0.9
  ring_enhancing_lesion: 0.52
  butterfly_mass: 0.3
  mass_effect: 0.55
  pseudopalisading: 0.4
  gfap_positive: 0.22
  fever: 0.02
  multiple_brain_lesions: 0.04
  memory_loss: 0.28
  nausea: 0.28
settled_by: [Brain MRI with contrast, Biopsy or resection]
treatments: [surgery, radiotherapy, chemotherapy]
