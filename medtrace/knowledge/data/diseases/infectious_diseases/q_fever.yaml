# Model-written; not reviewed by a clinician.
name: Q fever
synonyms: [Coxiella burnetii infection, Query fever, Coxiellosis]
icd10cm: A78
urgency: urgent
department: infectious_diseases
summary: >-
  A farmer, veterinarian or abattoir worker exposed to birthing sheep, goats or cattle has abrupt high fever, severe
  headache behind the eyes, myalgia and dry cough. There is mild pneumonia or hepatitis with raised transaminases, a
  normal white count and low platelets, and no rash. Liver biopsy shows fibrin-ring granulomas. Chronic infection causes
  culture-negative endocarditis on abnormal valves. Coxiella serology is positive.
per_100k: 0.2
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.2, young: 0.7, middle: 1, old: 0.6}
female_share: 0.27
course: [days, weeks]
findings:
  fever: 0.95
  headache: 0.7
  myalgia: 0.6
  fatigue: 0.7
  chills: 0.55
  dry_cough: 0.42
  sweating: 0.35
  livestock_exposure: 0.82
  farm_work: 0.5
  raised_transaminases: 0.7
  hepatomegaly: 0.25
  thrombocytopenia: 0.3
  cxr.infiltration: 0.35
  coxiella_serology: 0.93
  prolonged_fever: 0.25
  vegetation: 0.06
  rash: 0.05
  positive_blood_culture: 0.02
  leucocytosis: 0.15
  severe_headache: 0.4
  malaise: 0.7
settled_by: [Coxiella phase I and II serology]
treatments: [antibiotics]
