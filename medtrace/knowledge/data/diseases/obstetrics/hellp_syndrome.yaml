# Model-written; not reviewed by a clinician.
name: HELLP syndrome
synonyms: [HELLP, "Hemolysis, elevated liver enzymes and low platelets syndrome"]
icd10cm: O14.20
urgency: emergency
department: obstetrics
is_a: preeclampsia
summary: >-
  A woman in the third trimester or just postpartum has right upper quadrant or epigastric pain, nausea, vomiting,
  malaise and headache. She is usually hypertensive, with edema, proteinuria and a tender liver. Laboratory tests show
  hemolytic anemia with schistocytes, high lactate dehydrogenase and bilirubin, raised transaminases and platelets below
  100,000. Glucose and clotting times are usually normal. A subcapsular liver hematoma may form.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.9
  late_pregnancy: 0.8
  thrombocytopenia: 0.97
  raised_transaminases: 0.96
  raised_ldh: 0.72
  low_haemoglobin: 0.7
  schistocytes: 0.5
  raised_bilirubin: 0.52
  ruq_pain: 0.62
  epigastric_pain: 0.35
  ruq_tenderness: 0.45
  nausea: 0.58
  vomiting: 0.42
  raised_blood_pressure: 0.85
  proteinuria: 0.72
  headache: 0.42
  peripheral_oedema: 0.42
  low_haptoglobin: 0.25
  visual_disturbance: 0.18
  jaundice: 0.12
  postpartum: 0.12
  hypoglycaemia: 0.01
  fever: 0.03
  haemolysis: 0.9
  severe_thrombocytopenia: 0.25
  blurred_vision: 0.15
  seizure: 0.06
settled_by: ["Blood count with smear, LDH and liver enzymes", Urine protein]
treatments: [surgery, medication, supportive]
