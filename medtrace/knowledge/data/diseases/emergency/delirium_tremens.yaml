# Model-written; not reviewed by a clinician.
name: Delirium tremens
synonyms: [Alcohol withdrawal delirium, DTs]
icd10cm: F10.231
urgency: emergency
department: emergency
is_a: alcohol_withdrawal
summary: >-
  Two to four days after the last drink, commonly on the third day in hospital, a long-term heavy drinker becomes
  disoriented and severely agitated. The patient sees insects or animals, feels things crawling and pulls at lines, with
  fluctuating attention. There is a coarse tremor, drenching sweat, fever, tachycardia and hypertension. A seizure may
  have come first. Magnesium, potassium and phosphate are often low.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.5, middle: 1, old: 0.35}
female_share: 0.2
course: [hours, days]
findings:
  alcohol_excess: 0.9
  confusion: 0.95
  agitation: 0.88
  tremor: 0.78
  sweating: 0.78
  tachycardia: 0.9
  raised_blood_pressure: 0.75
  fever: 0.55
  visual_hallucinations: 0.62
  tactile_hallucinations: 0.32
  alcohol_cessation: 0.5
  in_hospital_onset: 0.48
  recent_surgery: 0.25
  fluctuating_cognition: 0.25
  seizure: 0.2
  aggression: 0.25
  mydriasis: 0.18
  hypomagnesaemia: 0.28
  ast_over_alt: 0.28
  macrocytosis: 0.25
  anxiety: 0.6
  auditory_hallucinations: 0.3
  persecutory_delusions: 0.3
settled_by: [Clinical diagnosis, "Glucose, electrolytes, magnesium and infection screen"]
treatments: [medication, supportive]
