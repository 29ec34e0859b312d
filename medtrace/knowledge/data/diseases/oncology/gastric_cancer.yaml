# Model-written; not reviewed by a clinician.
name: Gastric cancer
synonyms: [Gastric adenocarcinoma, Stomach cancer, Gastric carcinoma, Intestinal type gastric adenocarcinoma,
  Diffuse gastric adenocarcinoma, Signet ring cell carcinoma of the stomach]
icd10cm: C16.9
urgency: urgent
department: oncology
summary: >-
  An older adult, often a smoker of East Asian origin with Helicobacter pylori infection, has months of epigastric pain,
  early satiety, anorexia and weight loss. There is iron deficiency anemia, and sometimes an epigastric mass, left
  supraclavicular node, umbilical nodule or acanthosis nigricans. Endoscopy shows an ulcerated mass with heaped-up edges
  or a rigid thickened stomach, with glands or signet ring cells on biopsy.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.03, middle: 0.45, old: 1}
female_share: 0.36
course: [weeks, months]
findings:
  weight_loss: 0.85
  epigastric_pain: 0.68
  early_satiety: 0.52
  appetite_loss: 0.55
  nausea: 0.35
  vomiting: 0.25
  dysphagia: 0.15
  fatigue: 0.5
  melaena: 0.22
  faecal_occult_blood: 0.4
  low_haemoglobin: 0.6
  microcytosis: 0.42
  epigastric_mass: 0.2
  supraclavicular_lymphadenopathy: 0.22
  umbilical_nodule: 0.06
  acanthosis_nigricans: 0.07
  h_pylori_test: 0.3
  smoking: 0.45
  asian_ancestry: 0.18
  gastric_mass: 0.85
  signet_ring_cells: 0.3
  fever: 0.03
  haematemesis: 0.1
  heartburn: 0.22
settled_by: [Upper endoscopy with biopsy, Staging CT]
treatments: [surgery, chemotherapy]
