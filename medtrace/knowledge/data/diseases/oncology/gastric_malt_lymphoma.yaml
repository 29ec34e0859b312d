# Model-written; not reviewed by a clinician.
name: Gastric MALT lymphoma
synonyms: [MALT lymphoma, MALToma, Gastric lymphoma, Mucosa-associated lymphoid tissue lymphoma]
icd10cm: C88.40
urgency: urgent
department: oncology
is_a: non_hodgkin_lymphoma
summary: >-
  An older adult with chronic Helicobacter pylori infection has months of epigastric discomfort, nausea, fatigue and
  some weight loss, occasionally with occult bleeding. Endoscopy shows thickened, nodular or ulcerated gastric folds.
  Biopsy shows a dense infiltrate of small CD20-positive marginal zone lymphocytes invading the glands to form
  lymphoepithelial lesions.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.5
course: [months]
findings:
  epigastric_pain: 0.78
  heartburn: 0.35
  weight_loss: 0.4
  nausea: 0.3
  early_satiety: 0.25
  fatigue: 0.35
  low_haemoglobin: 0.3
  faecal_occult_blood: 0.2
  h_pylori_test: 0.85
  lymphoepithelial_lesions: 0.85
  b_cell_markers: 0.55
  gastric_mass: 0.4
  thick_gastric_folds: 0.3
  night_sweats: 0.1
  signet_ring_cells: 0.01
settled_by: [Upper endoscopy with biopsy, Helicobacter pylori test]
treatments: [antibiotics, radiotherapy, chemotherapy]
