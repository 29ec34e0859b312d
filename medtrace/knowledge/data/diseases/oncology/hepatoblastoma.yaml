# Model-written; not reviewed by a clinician.
name: Hepatoblastoma
synonyms: [Embryonal liver tumor, Embryonal hepatoma]
icd10cm: C22.2
urgency: urgent
department: oncology
summary: >-
  A child under three, sometimes born very prematurely or with Beckwith-Wiedemann syndrome or familial polyposis, has an
  enlarging abdomen with a firm right upper quadrant mass, poor appetite and weight loss. Jaundice is unusual.
  Alpha-fetoprotein is extremely high and platelets are raised. Imaging shows a large solitary liver mass, and biopsy
  shows fetal and embryonal hepatocytes.
per_100k: 0.2
age: {newborn: 0.2, infant: 1, child: 0.45, teen: 0.01, young: 0, middle: 0, old: 0}
female_share: 0.4
course: [weeks, months]
findings:
  liver_mass: 0.96
  raised_afp: 0.93
  abdominal_mass: 0.82
  ruq_mass: 0.58
  hepatomegaly: 0.75
  abdominal_distension: 0.68
  weight_loss: 0.35
  appetite_loss: 0.42
  thrombocytosis: 0.52
  low_haemoglobin: 0.45
  prematurity: 0.16
  hemihypertrophy: 0.08
  jaundice: 0.05
  raised_metanephrines: 0.01
settled_by: [Alpha-fetoprotein, Liver imaging and biopsy]
treatments: [surgery, chemotherapy]
