# Model-written; not reviewed by a clinician.
name: Gastrointestinal stromal tumour
synonyms: [Gastrointestinal stromal tumor, GIST]
icd10cm: C49.A0
urgency: urgent
department: oncology
summary: >-
  A middle-aged or older adult has black stools or iron deficiency anemia, vague upper abdominal discomfort, early
  satiety or a palpable mass. Endoscopy and CT show a smooth, rounded submucosal tumor of the stomach or small bowel,
  sometimes with central ulceration. Histology shows spindle cells that stain for CD117 and DOG1.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.5
course: [weeks, months]
findings:
  abdominal_pain: 0.55
  melaena: 0.4
  low_haemoglobin: 0.5
  early_satiety: 0.3
  abdominal_mass: 0.3
  fatigue: 0.35
  weight_loss: 0.22
  haematemesis: 0.12
  gastric_mass: 0.6
  submucosal_spindle_tumour: 0.92
  lymphadenopathy: 0.02
  fever: 0.02
  dysphagia: 0.05
settled_by: [Endoscopic ultrasound with biopsy, Abdominal CT]
treatments: [surgery, chemotherapy]
