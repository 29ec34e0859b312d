# Model-written; not reviewed by a clinician.
name: Liver metastases
synonyms: [Metastatic liver disease, Hepatic metastases, Secondary liver cancer, Metastatic liver cancer]
icd10cm: C78.7
urgency: urgent
department: oncology
implies: multiple_liver_lesions
summary: >-
  An older adult with a current or previous cancer of the colon, pancreas, stomach, lung or breast has weight loss,
  anorexia, fatigue and dull right upper quadrant pain. The liver is enlarged, hard and nodular. Alkaline phosphatase
  and often CEA are raised, with normal alpha-fetoprotein. CT shows multiple hypodense, rim-enhancing lesions of varying
  size in both lobes.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.03, middle: 0.45, old: 1}
female_share: 0.48
course: [weeks, months]
findings:
  multiple_liver_lesions: 0.92
  cancer: 0.68
  dx.colorectal_cancer: 0.3
  weight_loss: 0.75
  appetite_loss: 0.55
  fatigue: 0.62
  ruq_pain: 0.52
  hepatomegaly: 0.62
  nodular_liver: 0.28
  jaundice: 0.25
  ascites: 0.18
  raised_alp: 0.72
  raised_transaminases: 0.48
  raised_cea: 0.38
  low_haemoglobin: 0.48
  faecal_occult_blood: 0.18
  raised_afp: 0.03
settled_by: [Contrast CT of the abdomen, Liver biopsy]
treatments: [chemotherapy, surgery, supportive]
