# Model-written; not reviewed by a clinician.
name: Febrile non-haemolytic transfusion reaction
synonyms: [Febrile non-hemolytic transfusion reaction, Febrile nonhemolytic transfusion reaction, FNHTR,
  Febrile transfusion reaction, Nonhemolytic febrile reaction]
icd10cm: R50.84
urgency: urgent
department: haematology
summary: >-
  During or within one to six hours of a red cell or platelet transfusion, a patient develops fever, chills, headache,
  flushing and malaise. Blood pressure, oxygen saturation, lungs and urine color remain normal. The direct antiglobulin
  test is negative, plasma is clear, and the symptoms settle within hours.
per_100k: 10
age: {newborn: 0.03, infant: 0.05, child: 0.2, teen: 0.25, young: 0.6, middle: 0.9, old: 1}
female_share: 0.55
course: [hours]
findings:
  blood_transfusion: 0.99
  during_transfusion: 0.88
  fever: 0.96
  chills: 0.75
  headache: 0.3
  malaise: 0.4
  flushing: 0.18
  tachycardia: 0.45
  nausea: 0.15
  hypotension: 0.03
  dark_urine: 0.01
  direct_coombs: 0.02
  hypoxaemia: 0.02
  urticaria: 0.02
  flank_pain: 0.02
settled_by: [Direct antiglobulin test to exclude haemolysis]
treatments: [medication, supportive]
