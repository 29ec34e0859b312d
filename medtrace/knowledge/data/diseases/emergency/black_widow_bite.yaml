# Model-written; not reviewed by a clinician.
name: Black widow spider bite
synonyms: [Latrodectism, Black widow envenomation, Latrodectus envenomation, Widow spider bite]
icd10cm: T63.311A
urgency: urgent
department: emergency
summary: >-
  Within an hour or two of a pinprick bite in a woodpile, shed or garage, a patient has severe cramping muscle pain
  spreading to the abdomen, back and chest. The abdomen is rigid but not tender. There is sweating, restlessness,
  nausea, vomiting, hypertension and tachycardia. The bite is a small pale spot with a red ring and local sweating,
  without necrosis.
per_100k: 0.7
age: {newborn: 0, infant: 0.03, child: 0.4, teen: 0.6, young: 1, middle: 0.8, old: 0.3}
female_share: 0.35
course: [hours]
findings:
  spider_bite: 0.65
  woodpile_exposure: 0.4
  insect_bite: 0.3
  muscle_cramps: 0.75
  myalgia: 0.5
  abdominal_pain: 0.65
  abdominal_rigidity: 0.4
  back_pain: 0.3
  sweating: 0.6
  raised_blood_pressure: 0.6
  tachycardia: 0.55
  nausea: 0.4
  vomiting: 0.3
  agitation: 0.3
  target_lesions: 0.15
  fang_marks: 0.2
  skin_necrosis: 0.01
  fever: 0.06
settled_by: [Clinical diagnosis]
treatments: [medication, supportive]
