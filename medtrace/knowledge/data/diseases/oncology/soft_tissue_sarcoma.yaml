# Model-written; not reviewed by a clinician.
name: Soft tissue sarcoma
synonyms: [Liposarcoma, Undifferentiated pleomorphic sarcoma, Synovial sarcoma]
icd10cm: C49.9
urgency: urgent
department: oncology
summary: >-
  An adult has a firm, deep, usually painless lump in the thigh or another limb that has grown over months to more than
  five centimeters. MRI shows a heterogeneous mass beneath the fascia, and core biopsy shows a malignant mesenchymal
  tumor.
per_100k: 3.5
age: {newborn: 0.02, infant: 0.05, child: 0.05, teen: 0.12, young: 0.2, middle: 0.55, old: 1}
female_share: 0.46
course: [months]
findings:
  soft_tissue_mass: 0.88
  localised_swelling: 0.55
  thigh_pain: 0.16
  abdominal_mass: 0.13
  weight_loss: 0.14
  radiotherapy: 0.05
  sarcoma_histology: 0.96
  multiple_lung_nodules: 0.12
  soft_mobile_lump: 0.06
settled_by: [MRI, Core needle biopsy]
treatments: [surgery, radiotherapy, chemotherapy]
