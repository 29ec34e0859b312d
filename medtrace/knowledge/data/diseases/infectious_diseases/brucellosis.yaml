# Model-written; not reviewed by a clinician.
name: Brucellosis
synonyms: [Malta fever, Brucella infection, Undulant fever, Brucella melitensis infection]
icd10cm: A23.9
urgency: urgent
department: infectious_diseases
summary: >-
  A patient who ate unpasteurized goat cheese in Mexico, the Mediterranean or the Middle East, or who works with
  livestock, has weeks of undulating fever, drenching foul-smelling sweats, fatigue, weight loss, joint pain and low
  back pain. There may be hepatosplenomegaly, lymphadenopathy, sacroiliitis or orchitis. Labs show leukopenia, anemia
  and mildly raised transaminases. Blood cultures slowly grow gram-negative coccobacilli, and agglutination titers are
  high.
per_100k: 0.3
age: {newborn: 0, infant: 0.03, child: 0.4, teen: 0.6, young: 1, middle: 0.9, old: 0.4}
female_share: 0.38
course: [weeks, months]
findings:
  fever: 0.93
  periodic_fever: 0.45
  night_sweats: 0.65
  fatigue: 0.7
  joint_pain: 0.62
  back_pain: 0.45
  myalgia: 0.45
  weight_loss: 0.35
  headache: 0.4
  hepatomegaly: 0.3
  splenomegaly: 0.3
  lymphadenopathy: 0.18
  sacroiliitis: 0.15
  scrotal_pain: 0.06
  unpasteurised_dairy: 0.65
  livestock_exposure: 0.5
  middle_east_exposure: 0.25
  latin_america_exposure: 0.25
  leucopenia: 0.25
  low_haemoglobin: 0.35
  raised_transaminases: 0.4
  brucella_test: 0.92
  gram_negative_coccobacilli: 0.4
  sweating: 0.7
settled_by: [Blood culture, Brucella serology]
treatments: [antibiotics]
