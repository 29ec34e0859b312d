# Model-written; not reviewed by a clinician.
name: Head and neck cancer
synonyms: [Squamous cell carcinoma of the head and neck, Hypopharyngeal cancer, Parotid cancer, Salivary gland cancer]
icd10cm: C76.0
urgency: urgent
department: oncology
implies: cancer
summary: >-
  A smoker who drinks has a firm neck lump, a lasting sore throat, hoarseness or earache, and is losing weight. Biopsy
  shows squamous cell carcinoma.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.26
course: [weeks, months]
findings:
  smoking: 0.78
  neck_mass: 0.65
  cervical_lymphadenopathy: 0.6
  dysphagia: 0.42
  hoarseness: 0.3
  weight_loss: 0.42
  alcohol_excess: 0.4
  malignant_cells: 0.65
  radiotherapy: 0.25
settled_by: [Endoscopy with biopsy, CT or PET-CT]
treatments: [surgery, radiotherapy, chemotherapy]
