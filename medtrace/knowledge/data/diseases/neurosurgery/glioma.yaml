# Model-written; not reviewed by a clinician.
name: Glioma
synonyms: [Astrocytoma, Low-grade glioma, Pleomorphic xanthoastrocytoma, Anaplastic astrocytoma, Brainstem glioma]
icd10cm: C71.9
urgency: urgent
department: neurosurgery
is_a: brain_tumour
summary: >-
  An adult has new seizures, or months of worsening headache, personality change or weakness. MRI shows an infiltrating
  mass within the brain, and biopsy shows glial cells.
per_100k: 2
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.45
course: [weeks, months]
findings:
  brain_mass: 0.97
  seizure: 0.6
  headache: 0.5
  progressive_headache: 0.3
  focal_weakness: 0.3
  personality_change: 0.18
  mass_effect: 0.45
  abnormal_enhancement: 0.45
  papilloedema: 0.12
  fever: 0.01
settled_by: [MRI with contrast, Biopsy]
treatments: [surgery, radiotherapy, chemotherapy]
