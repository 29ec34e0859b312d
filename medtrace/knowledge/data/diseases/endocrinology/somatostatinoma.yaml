# Model-written; not reviewed by a clinician.
name: Somatostatinoma
synonyms: [Pancreatic delta cell tumor]
icd10cm: C25.4
urgency: urgent
department: endocrinology
summary: >-
  A middle-aged adult has abdominal pain and weight loss with the combination of new diabetes, gallstones and greasy,
  foul-smelling diarrhea. Gastric acid output is low. Fasting plasma somatostatin is markedly raised. CT shows a mass in
  the pancreatic head or duodenum, and histology shows a neuroendocrine tumor.
per_100k: 0.03
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.55
course: [months]
findings:
  steatorrhoea: 0.75
  chronic_diarrhoea: 0.58
  hyperglycaemia: 0.8
  diabetes: 0.5
  gallstones: 0.72
  weight_loss: 0.65
  abdominal_pain: 0.6
  ruq_pain: 0.28
  gastric_atrophy: 0.35
  raised_somatostatin: 0.75
  pancreatic_mass: 0.78
  neuroendocrine_histology: 0.28
  rash: 0.03
settled_by: [Fasting plasma somatostatin, Pancreatic CT]
treatments: [surgery, medication]
