# Model-written; not reviewed by a clinician.
name: Oesophageal squamous cell carcinoma
synonyms: [Esophageal squamous cell carcinoma, Squamous cell carcinoma of the esophagus, Squamous esophageal carcinoma]
icd10cm: C15.4
urgency: urgent
department: oncology
is_a: oesophageal_cancer
summary: >-
  A thin older man with heavy tobacco and alcohol use, or previous achalasia or caustic injury, has progressive
  difficulty swallowing solids and then liquids, weight loss, retrosternal pain and hoarseness. Endoscopy shows a
  fungating mass in the upper or middle third of the esophagus. Biopsy shows nests of atypical squamous cells with
  keratin pearls and intercellular bridges.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.03, middle: 0.45, old: 1}
female_share: 0.3
course: [weeks, months]
findings:
  dysphagia: 0.94
  solid_dysphagia: 0.75
  progressive_dysphagia: 0.78
  liquid_dysphagia: 0.35
  weight_loss: 0.85
  smoking: 0.85
  alcohol_excess: 0.6
  hoarseness: 0.22
  odynophagia: 0.25
  cough: 0.2
  dx.achalasia: 0.05
  east_asia_exposure: 0.1
  mid_oesophageal_mass: 0.75
  keratin_pearls: 0.5
  barrett_mucosa: 0.01
  known_reflux: 0.1
settled_by: [Upper endoscopy with biopsy, CT and endoscopic ultrasound]
treatments: [surgery, chemotherapy, radiotherapy]
