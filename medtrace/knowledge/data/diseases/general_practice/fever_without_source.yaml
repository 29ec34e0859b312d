# Model-written; not reviewed by a clinician.
name: Fever without a source
synonyms: [Fever of unknown origin, Fever of undetermined origin]
labels: [Febrile illness]
icd10cm: R50.9
urgency: urgent
by_exclusion: true
department: general_practice
implies: fever
summary: >-
  There is fever, and the history, examination, urine and chest film show no source. Cultures are taken and the patient
  is watched.
per_100k: 100
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.35, young: 0.2, middle: 0.1, old: 0.06}
female_share: 0.48
course: [days, weeks]
findings:
  fever: 0.99
  malaise: 0.45
  poor_feeding: 0.2
  prolonged_fever: 0.25
  raised_crp: 0.45
  cough: 0.08
  dysuria: 0.01
  neck_stiffness: 0.01
  hypotension: 0.01
settled_by: [Blood and urine cultures, Chest radiograph]
treatments: [observation, antibiotics]
