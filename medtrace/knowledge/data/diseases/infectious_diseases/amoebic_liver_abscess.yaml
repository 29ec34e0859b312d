# Model-written; not reviewed by a clinician.
name: Amoebic liver abscess
synonyms: [Amebic liver abscess, Hepatic amebiasis, Entamoeba histolytica liver abscess]
icd10cm: A06.4
urgency: urgent
department: infectious_diseases
summary: >-
  A young man who lived or traveled in Mexico, India or another tropical region has one to two weeks of fever and right
  upper quadrant pain with tender hepatomegaly, sometimes after bloody diarrhea. Leukocytes and alkaline phosphatase are
  raised without eosinophilia. Imaging shows a single round lesion in the right lobe. Entamoeba serology is positive,
  and the aspirate is sterile and resembles anchovy paste.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.15
course: [days, weeks]
findings:
  fever: 0.9
  ruq_pain: 0.9
  ruq_tenderness: 0.8
  hepatomegaly: 0.58
  chills: 0.4
  weight_loss: 0.35
  appetite_loss: 0.42
  diarrhoea: 0.32
  bloody_diarrhoea: 0.2
  foreign_travel: 0.7
  tropical_exposure: 0.78
  immigrant: 0.32
  leucocytosis: 0.82
  raised_alp: 0.65
  raised_transaminases: 0.45
  liver_abscess_seen: 0.85
  anchovy_paste: 0.35
  entamoeba_test: 0.78
  raised_hemidiaphragm: 0.22
  jaundice: 0.1
  eosinophilia: 0.03
settled_by: [Liver ultrasound or CT, Entamoeba serology]
treatments: [antibiotics, interventional]
