# Model-written; not reviewed by a clinician.
name: Acute fatty liver of pregnancy
synonyms: [AFLP, Fatty liver of pregnancy, Acute fatty liver disease of pregnancy]
icd10cm: O26.613
urgency: emergency
department: obstetrics
summary: >-
  A woman in the third trimester has several days of nausea, vomiting, malaise, thirst and upper abdominal pain, then
  jaundice and confusion. Laboratory tests show liver failure: raised transaminases and bilirubin, hypoglycemia, high
  ammonia, prolonged prothrombin time and low fibrinogen, with leukocytosis and a rising creatinine. Blood pressure is
  normal or mildly raised. Viral serology is negative, and the liver shows microvesicular fat.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.08, old: 0}
female_share: 1
only: {sex: F}
course: [days]
findings:
  pregnancy: 0.96
  late_pregnancy: 0.88
  nausea: 0.78
  vomiting: 0.75
  abdominal_pain: 0.65
  ruq_pain: 0.45
  jaundice: 0.7
  raised_transaminases: 0.96
  raised_bilirubin: 0.85
  hypoglycaemia: 0.65
  prolonged_pt: 0.75
  low_fibrinogen: 0.42
  confusion: 0.42
  hyperammonaemia: 0.35
  raised_creatinine: 0.5
  leucocytosis: 0.55
  thrombocytopenia: 0.42
  malaise: 0.42
  raised_blood_pressure: 0.28
  microvesicular_steatosis: 0.2
  polydipsia: 0.12
  multiple_gestation: 0.12
settled_by: ["Liver enzymes, glucose, ammonia and coagulation (Swansea criteria)", Liver ultrasound]
treatments: [surgery, supportive]
