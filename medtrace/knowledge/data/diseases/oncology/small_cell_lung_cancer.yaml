# Model-written; not reviewed by a clinician.
name: Small cell lung cancer
synonyms: [Small cell carcinoma of the lung, Small cell lung carcinoma, Oat cell carcinoma, SCLC]
icd10cm: C34.90
urgency: urgent
department: oncology
is_a: lung_cancer
summary: >-
  An older heavy smoker has weeks of cough, dyspnea and rapid weight loss, often with hyponatremia, cushingoid
  hypokalemia, proximal weakness that improves with use, or facial swelling. Imaging shows a central hilar mass with
  bulky mediastinal nodes and early metastases. Biopsy shows sheets of small dark blue cells with scant cytoplasm and
  nuclear molding, positive for chromogranin and synaptophysin.
per_100k: 7
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.005, middle: 0.4, old: 1}
female_share: 0.48
course: [weeks, months]
findings:
  smoking: 0.98
  cough: 0.72
  chronic_cough: 0.45
  dyspnoea: 0.58
  weight_loss: 0.65
  fatigue: 0.55
  haemoptysis: 0.25
  chest_pain: 0.35
  central_lung_mass: 0.8
  hilar_lymphadenopathy: 0.8
  mediastinal_mass: 0.3
  oat_cells: 0.92
  neuroendocrine_histology: 0.75
  hyponatraemia: 0.32
  low_serum_osmolality: 0.2
  raised_acth: 0.06
  hypokalaemia: 0.08
  proximal_weakness: 0.1
  facilitation: 0.04
  facial_swelling: 0.1
  confusion: 0.13
  supraclavicular_lymphadenopathy: 0.2
  multiple_liver_lesions: 0.22
  multiple_brain_lesions: 0.14
  hypercalcaemia: 0.02
  cavitation: 0.01
  keratin_pearls: 0.005
  hoarseness: 0.12
  dysphagia: 0.08
settled_by: [Bronchoscopic biopsy, Chest CT, Brain MRI and PET-CT]
treatments: [chemotherapy, radiotherapy, immunotherapy]
