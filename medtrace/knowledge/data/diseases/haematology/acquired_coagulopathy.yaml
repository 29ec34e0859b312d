# Model-written; not reviewed by a clinician.
name: Acquired coagulopathy
synonyms: [Coagulopathy, Coagulation disorder, Coagulopathy of liver disease, Acquired coagulation factor deficiency]
icd10cm: D68.4
urgency: urgent
department: haematology
summary: >-
  The INR and PTT are prolonged in a patient with liver disease, poor nutrition or severe illness, with bruising or
  oozing.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.47
course: [days, weeks]
findings:
  prolonged_pt: 0.92
  prolonged_aptt: 0.65
  bruising: 0.45
  bleeding_anywhere: 0.4
  liver_disease: 0.45
  thrombocytopenia: 0.35
  anticoagulant_use: 0.2
settled_by: [Coagulation tests with mixing study, Fibrinogen and factor levels]
treatments: [medication, supportive]
