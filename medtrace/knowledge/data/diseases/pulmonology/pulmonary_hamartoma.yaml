# Model-written; not reviewed by a clinician.
name: Pulmonary hamartoma
synonyms: [Lung hamartoma, Chondroid hamartoma, Pulmonary chondroma]
icd10cm: D14.30
urgency: routine
department: pulmonology
summary: >-
  A well middle-aged adult has a solitary lung nodule found by chance on a chest x-ray, with no cough, hemoptysis or
  weight loss. CT shows a smooth, round, well-circumscribed peripheral coin lesion under 3 cm containing fat and popcorn
  calcification, unchanged from earlier films. Histology shows disorganized mature cartilage, fat and clefts of
  respiratory epithelium.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.2, middle: 1, old: 0.9}
female_share: 0.35
course: [months, years]
findings:
  cxr.nodule: 0.96
  popcorn_calcification: 0.75
  peripheral_lung_mass: 0.55
  cough: 0.12
  smoking: 0.35
  weight_loss: 0.01
  haemoptysis: 0.02
  spiculated_lesion: 0.01
  hilar_lymphadenopathy: 0.01
  malignant_cells: 0.005
  fever: 0.01
settled_by: [Thin-section chest CT, Comparison with earlier imaging]
treatments: [observation, surgery]
