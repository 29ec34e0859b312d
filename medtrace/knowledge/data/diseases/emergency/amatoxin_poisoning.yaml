# Model-written; not reviewed by a clinician.
name: Amatoxin mushroom poisoning
synonyms: [Amanita phalloides poisoning, Death cap poisoning, Amanita poisoning, Amatoxin poisoning]
icd10cm: T62.0X1A
urgency: emergency
department: emergency
summary: >-
  Six to 24 hours after eating foraged wild mushrooms, a patient has crampy abdominal pain, vomiting and profuse watery
  diarrhea with dehydration. After a day of apparent recovery come jaundice, right upper quadrant tenderness, confusion
  and bleeding. Transaminases rise into the thousands, with prolonged INR, hypoglycemia, lactic acidosis and acute
  kidney injury.
per_100k: 0.1
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 0.4, young: 0.8, middle: 1, old: 0.9}
female_share: 0.5
course: [hours, days]
findings:
  mushroom_ingestion: 0.9
  outdoor_exposure: 0.35
  vomiting: 0.9
  nausea: 0.8
  watery_diarrhoea: 0.8
  abdominal_pain: 0.8
  dehydration: 0.5
  jaundice: 0.45
  ruq_tenderness: 0.3
  transaminases_over_1000: 0.6
  raised_transaminases: 0.85
  prolonged_pt: 0.6
  raised_bilirubin: 0.55
  confusion: 0.3
  hypoglycaemia: 0.2
  raised_creatinine: 0.4
  fever: 0.05
settled_by: [Transaminases and INR, Identification of the mushroom]
treatments: [medication, supportive, surgery]
