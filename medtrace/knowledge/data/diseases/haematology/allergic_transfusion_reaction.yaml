# Model-written; not reviewed by a clinician.
name: Allergic transfusion reaction
synonyms: [Urticarial transfusion reaction, Minor allergic transfusion reaction, Simple allergic transfusion reaction]
icd10cm: T80.89XA
urgency: urgent
department: haematology
summary: >-
  During or within two to three hours of receiving plasma, platelets or red cells, a patient develops itching, flushing
  and raised red wheals on the trunk and limbs. Temperature, blood pressure and breathing remain normal. The rash fades
  when the transfusion is paused and an antihistamine is given.
per_100k: 8
age: {newborn: 0.02, infant: 0.05, child: 0.4, teen: 0.5, young: 0.8, middle: 1, old: 1}
female_share: 0.52
course: [hours]
findings:
  blood_transfusion: 0.99
  during_transfusion: 0.9
  urticaria: 0.9
  itching: 0.9
  flushing: 0.35
  rash: 0.9
  angioedema: 0.1
  atopy: 0.25
  fever: 0.04
  hypotension: 0.02
  wheeze: 0.05
  hypoxaemia: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication]
