# Model-written; not reviewed by a clinician.
name: Helicobacter pylori gastritis
synonyms: [Helicobacter pylori infection, H. pylori gastritis, H. pylori infection, Type B gastritis,
  Chronic antral gastritis]
icd10cm: K29.50
urgency: routine
department: gastroenterology
implies: known_gastritis
summary: >-
  An adult, often raised in a developing country, has months of recurrent epigastric burning, bloating, belching and
  nausea without weight loss or bleeding. Examination shows only mild epigastric tenderness. Urea breath test or stool
  antigen is positive. Endoscopy shows a red, nodular antrum, and biopsy shows chronic active inflammation with curved
  urease-positive bacilli.
per_100k: 80
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.5
course: [months, years]
findings:
  epigastric_pain: 0.85
  heartburn: 0.5
  bloating: 0.35
  nausea: 0.4
  belching: 0.25
  early_satiety: 0.22
  epigastric_tenderness: 0.45
  postprandial_pain: 0.3
  immigrant: 0.25
  h_pylori_test: 0.95
  gastric_erosions: 0.55
  microcytosis: 0.1
  weight_loss: 0.06
  fever: 0.01
settled_by: [Urea breath test or stool antigen, Upper endoscopy with biopsy]
treatments: [antibiotics, medication]
