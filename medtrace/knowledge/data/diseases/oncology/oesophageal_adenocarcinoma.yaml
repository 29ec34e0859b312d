# Model-written; not reviewed by a clinician.
name: Oesophageal adenocarcinoma
synonyms: [Esophageal adenocarcinoma, Adenocarcinoma of the esophagus]
icd10cm: C15.5
urgency: urgent
department: oncology
is_a: oesophageal_cancer
summary: >-
  An obese older man with decades of heartburn or known Barrett esophagus develops progressive difficulty swallowing
  solids and unintentional weight loss. He often smokes and may be iron deficient. Endoscopy shows an ulcerated mass in
  the lower third of the esophagus beside salmon-colored mucosa, and biopsy shows invasive, mucin-producing atypical
  glands.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.03, middle: 0.45, old: 1}
female_share: 0.15
course: [weeks, months]
findings:
  dysphagia: 0.92
  solid_dysphagia: 0.75
  progressive_dysphagia: 0.72
  weight_loss: 0.78
  known_reflux: 0.72
  heartburn: 0.55
  dx.barrett_oesophagus: 0.3
  barrett_mucosa: 0.35
  obesity: 0.5
  smoking: 0.55
  low_haemoglobin: 0.35
  chest_pain: 0.2
  distal_oesophageal_mass: 0.85
  mid_oesophageal_mass: 0.03
  keratin_pearls: 0.01
settled_by: [Upper endoscopy with biopsy, CT and endoscopic ultrasound]
treatments: [surgery, chemotherapy, radiotherapy]
