# Model-written; not reviewed by a clinician.
name: Pyogenic liver abscess
synonyms: [Bacterial liver abscess]
icd10cm: K75.0
urgency: emergency
department: gastroenterology
summary: >-
  An older adult with diabetes, biliary disease or recent diverticulitis or appendicitis has one to two weeks of spiking
  fever, rigors, anorexia and right upper quadrant pain with a tender, enlarged liver. Leukocytes, CRP and alkaline
  phosphatase are raised. CT shows one or more rim-enhancing fluid collections, and pus or blood cultures grow
  Klebsiella, Escherichia coli or anaerobes.
per_100k: 3.5
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.38
course: [days, weeks]
findings:
  fever: 0.94
  chills: 0.62
  ruq_pain: 0.72
  ruq_tenderness: 0.7
  hepatomegaly: 0.45
  appetite_loss: 0.48
  nausea: 0.4
  weight_loss: 0.28
  jaundice: 0.22
  diabetes: 0.38
  gallstones: 0.22
  leucocytosis: 0.88
  raised_crp: 0.85
  raised_alp: 0.7
  raised_transaminases: 0.55
  liver_abscess_seen: 0.9
  positive_blood_culture: 0.45
  klebsiella: 0.22
  cxr.effusion: 0.18
  entamoeba_test: 0.01
settled_by: [Abdominal CT, Aspiration with culture, Blood cultures]
treatments: [antibiotics, interventional]
