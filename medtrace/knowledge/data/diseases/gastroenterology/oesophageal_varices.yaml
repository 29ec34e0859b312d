# Model-written; not reviewed by a clinician.
name: Oesophageal variceal bleeding
synonyms: [Esophageal variceal bleeding, Esophageal varices, Bleeding esophageal varices, Variceal hemorrhage,
  Ruptured esophageal varices, Esophageal variceal hemorrhage]
icd10cm: I85.11
urgency: emergency
department: gastroenterology
summary: >-
  A patient with cirrhosis, usually from alcohol or viral hepatitis, suddenly vomits a large volume of blood and passes
  black stools, without pain. There is tachycardia and hypotension with jaundice, spider angiomas, ascites and
  splenomegaly. Hemoglobin and platelets are low and the INR is prolonged. Endoscopy shows dilated, bleeding submucosal
  veins in the lower esophagus.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.3
course: [hours]
findings:
  haematemesis: 0.9
  melaena: 0.55
  liver_disease: 0.75
  alcohol_excess: 0.65
  tachycardia: 0.7
  hypotension: 0.5
  dizziness: 0.35
  ascites: 0.5
  jaundice: 0.4
  spider_naevi: 0.45
  splenomegaly: 0.45
  caput_medusae: 0.22
  palmar_erythema: 0.25
  low_haemoglobin: 0.8
  thrombocytopenia: 0.6
  prolonged_pt: 0.55
  low_albumin: 0.45
  varices: 0.92
  confusion: 0.18
  retching: 0.08
settled_by: [Urgent upper endoscopy]
treatments: [interventional, medication, antibiotics, supportive]
