# Model-written; not reviewed by a clinician.
name: Angioedema
synonyms: [Angioneurotic oedema, Allergic angioedema]
icd10cm: T78.3XXA
urgency: urgent
department: emergency
term: angioedema
summary: >-
  The lips, tongue or eyelids swell over minutes to hours, without pitting, and often with hives. Swelling of the throat
  threatens the airway.
per_100k: 30
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.55
course: [hours, days]
findings:
  angioedema: 0.96
  facial_swelling: 0.75
  urticaria: 0.4
  itching: 0.35
  dysphagia: 0.15
  dyspnoea: 0.12
  anaphylaxis_trigger: 0.25
  fever: 0.01
  hypotension: 0.02
settled_by: [Examination of the airway, C4 and C1 inhibitor]
treatments: [medication, observation]
