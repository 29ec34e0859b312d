# Model-written; not reviewed by a clinician.
name: Squamous cell carcinoma of the lung
synonyms: [Squamous cell lung cancer, Squamous cell lung carcinoma, Lung squamous cell carcinoma,
  Pulmonary squamous cell carcinoma, Epidermoid carcinoma of the lung]
icd10cm: C34.90
urgency: urgent
department: oncology
is_a: non_small_cell_lung_cancer
summary: >-
  An older male heavy smoker has chronic cough, hemoptysis, weight loss and recurrent pneumonia, sometimes with
  constipation, thirst and confusion. Calcium is high with suppressed parathyroid hormone and elevated PTH-related
  peptide. Imaging shows a central hilar mass, often cavitating and obstructing a bronchus. Biopsy shows polygonal cells
  with keratin pearls and intercellular bridges.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.005, middle: 0.3, old: 1}
female_share: 0.3
course: [weeks, months]
findings:
  smoking: 0.97
  cough: 0.8
  chronic_cough: 0.58
  haemoptysis: 0.48
  weight_loss: 0.6
  dyspnoea: 0.52
  fatigue: 0.48
  chest_pain: 0.3
  central_lung_mass: 0.68
  cxr.mass: 0.88
  cavitation: 0.32
  endobronchial_mass: 0.5
  hilar_lymphadenopathy: 0.45
  keratin_pearls: 0.85
  malignant_cells: 0.7
  hypercalcaemia: 0.32
  raised_pthrp: 0.25
  low_pth: 0.22
  constipation: 0.14
  clubbing: 0.16
  cxr.atelectasis: 0.32
  recurrent_chest_infections: 0.16
  focal_wheeze: 0.1
  hyponatraemia: 0.05
  oat_cells: 0.005
settled_by: [Bronchoscopic biopsy, Chest CT, Serum calcium]
treatments: [surgery, chemotherapy, radiotherapy, immunotherapy]
