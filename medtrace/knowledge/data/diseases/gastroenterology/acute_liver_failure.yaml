# Model-written; not reviewed by a clinician.
name: Acute liver failure
synonyms: [Fulminant hepatic failure, Fulminant hepatitis, Acute hepatic failure, Fulminant liver failure]
icd10cm: K72.00
urgency: emergency
department: gastroenterology
summary: >-
  A patient without previous liver disease, after acetaminophen overdose, viral hepatitis or a drug or mushroom
  exposure, develops nausea and jaundice and within days becomes confused and drowsy with asterixis. Transaminases are
  in the thousands, the INR is above 1.5, and there is raised bilirubin and ammonia, hypoglycemia, lactic acidosis and
  kidney injury. Cerebral edema may follow.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.6
course: [days]
findings:
  jaundice: 0.9
  confusion: 0.92
  asterixis: 0.52
  reduced_consciousness: 0.45
  nausea: 0.62
  vomiting: 0.52
  ruq_pain: 0.45
  fatigue: 0.55
  paracetamol: 0.38
  transaminases_over_1000: 0.82
  raised_bilirubin: 0.92
  prolonged_pt: 0.97
  marked_inr: 0.45
  hyperammonaemia: 0.62
  hypoglycaemia: 0.32
  raised_creatinine: 0.42
  raised_lactate: 0.38
  bleeding_tendency: 0.2
  spider_naevi: 0.03
  nodular_liver: 0.03
settled_by: ["INR, liver tests and ammonia", Acetaminophen level and viral serology]
treatments: [supportive, medication, surgery]
