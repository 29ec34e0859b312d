# Model-written; not reviewed by a clinician.
name: Oesophageal cancer
synonyms: [Esophageal cancer, Esophageal carcinoma, Carcinoma of the esophagus]
icd10cm: C15.9
urgency: urgent
department: oncology
summary: >-
  An older man who smokes, drinks heavily or has longstanding reflux has a few months of progressive difficulty
  swallowing, first solids and then liquids, with marked weight loss. Retrosternal pain, hoarseness and anemia may
  occur. Barium swallow shows an irregular asymmetric narrowing and endoscopy an ulcerated, friable mass, with carcinoma
  on biopsy.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.03, middle: 0.45, old: 1}
female_share: 0.23
course: [weeks, months]
findings:
  dysphagia: 0.93
  solid_dysphagia: 0.75
  progressive_dysphagia: 0.75
  liquid_dysphagia: 0.3
  weight_loss: 0.82
  odynophagia: 0.22
  chest_pain: 0.22
  hoarseness: 0.14
  smoking: 0.7
  alcohol_excess: 0.35
  known_reflux: 0.4
  low_haemoglobin: 0.35
  fatigue: 0.35
  supraclavicular_lymphadenopathy: 0.1
  oesophageal_mass: 0.9
  malignant_cells: 0.5
  fever: 0.03
  haematemesis: 0.06
settled_by: [Upper endoscopy with biopsy, CT and endoscopic ultrasound]
treatments: [surgery, chemotherapy, radiotherapy]
