# Model-written; not reviewed by a clinician.
name: Body dysmorphic disorder
synonyms: [Dysmorphophobia, Body dysmorphia, Muscle dysmorphia, BDD]
icd10cm: F45.22
urgency: routine
department: psychiatry
summary: >-
  A teenager or young adult is preoccupied with a flaw of the nose, skin, hair or build that others cannot see or
  consider slight. Hours are spent checking mirrors, applying makeup, picking skin and seeking reassurance. The patient
  feels ugly, avoids social events and work, and has consulted several dermatologists or plastic surgeons without
  satisfaction. Examination shows normal appearance and a normal body weight.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.9, young: 1, middle: 0.3, old: 0.04}
female_share: 0.6
course: [months, years]
findings:
  appearance_preoccupation: 0.93
  anxiety: 0.5
  social_withdrawal: 0.42
  repeated_negative_workups: 0.25
  depressed_mood: 0.35
  functional_impairment: 0.35
  fear_of_scrutiny: 0.3
  low_self_esteem: 0.25
  skin_picking: 0.18
  compulsions: 0.15
  suicidal_ideation: 0.15
  fear_of_weight_gain: 0.1
  underweight: 0.03
  purging: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy, medication]
