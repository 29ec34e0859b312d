# Model-written; not reviewed by a clinician.
name: Illness anxiety disorder
synonyms: [Hypochondriasis, Health anxiety, Hypochondria, Hypochondriacal disorder]
icd10cm: F45.21
urgency: routine
by_exclusion: true
department: psychiatry
summary: >-
  For more than six months an adult has been preoccupied with having cancer or another serious disease despite minimal
  or no physical symptoms. The patient repeatedly checks the body, reads about diseases online, and visits several
  doctors to request tests, often after a relative fell ill. Examinations and investigations are all normal, yet
  reassurance lasts only briefly. The worry interferes with sleep, work and relationships.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.2, young: 1, middle: 0.9, old: 0.35}
female_share: 0.5
course: [months, years]
findings:
  health_preoccupation: 0.92
  anxiety: 0.85
  repeated_negative_workups: 0.68
  family_cancer: 0.25
  excessive_worry: 0.25
  insomnia: 0.25
  functional_impairment: 0.3
  emotional_stress: 0.25
  recent_bereavement: 0.12
  depressed_mood: 0.15
  multiple_somatic_complaints: 0.05
  weight_loss: 0.02
  external_incentive: 0.01
settled_by: [Clinical interview and review of earlier investigations]
treatments: [psychotherapy, medication]
