# Model-written; not reviewed by a clinician.
name: Zollinger-Ellison syndrome
synonyms: [Gastrinoma, Gastrin-secreting tumor]
icd10cm: E16.4
urgency: urgent
department: gastroenterology
summary: >-
  An adult has severe, recurrent epigastric pain and heartburn that persist despite proton pump inhibitors, with chronic
  watery or greasy diarrhea and weight loss. Endoscopy shows thick gastric folds and multiple ulcers extending beyond
  the duodenal bulb, without Helicobacter pylori. Fasting gastrin is very high and rises after secretin. Imaging finds a
  small duodenal or pancreatic tumor.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.42
course: [months, years]
findings:
  epigastric_pain: 0.88
  chronic_diarrhoea: 0.68
  steatorrhoea: 0.32
  heartburn: 0.55
  weight_loss: 0.38
  ppi: 0.58
  dx.peptic_ulcer: 0.45
  melaena: 0.22
  refractory_ulcers: 0.72
  duodenal_ulcer_seen: 0.65
  thick_gastric_folds: 0.48
  raised_gastrin: 0.9
  secretin_gastrin_rise: 0.42
  pancreatic_mass: 0.35
  hypercalcaemia: 0.15
  h_pylori_test: 0.05
  gastric_atrophy: 0.01
  nausea: 0.3
  vomiting: 0.25
  haematemesis: 0.1
settled_by: [Fasting gastrin with gastric pH, Secretin stimulation test, Somatostatin receptor imaging]
treatments: [medication, surgery]
