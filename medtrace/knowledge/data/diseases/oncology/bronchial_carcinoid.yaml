# Model-written; not reviewed by a clinician.
name: Bronchial carcinoid tumour
synonyms: [Bronchial carcinoid tumor, Bronchial carcinoid, Pulmonary carcinoid tumor, Lung carcinoid,
  Carcinoid tumor of the lung, Pulmonary neuroendocrine tumor]
icd10cm: C7A.090
urgency: routine
department: oncology
summary: >-
  A young or middle-aged nonsmoker has persistent cough, hemoptysis, a localized wheeze or pneumonia recurring in the
  same lobe, occasionally with flushing and diarrhea. CT shows a well-defined enhancing central nodule with distal
  collapse. Bronchoscopy shows a smooth, vascular, polypoid endobronchial mass. Biopsy shows nests of uniform cells with
  salt-and-pepper chromatin that stain for chromogranin.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.2, young: 0.6, middle: 1, old: 0.8}
female_share: 0.62
course: [months, years]
findings:
  endobronchial_mass: 0.75
  neuroendocrine_histology: 0.92
  cough: 0.62
  haemoptysis: 0.38
  wheeze: 0.35
  focal_wheeze: 0.25
  recurrent_chest_infections: 0.38
  dyspnoea: 0.35
  cxr.nodule: 0.48
  central_lung_mass: 0.42
  cxr.atelectasis: 0.35
  episodic_flushing: 0.12
  diarrhoea: 0.1
  raised_5hiaa: 0.15
  raised_chromogranin: 0.45
  weight_loss: 0.08
  smoking: 0.25
  oat_cells: 0.03
settled_by: [Bronchoscopy with biopsy, Chest CT]
treatments: [surgery]
