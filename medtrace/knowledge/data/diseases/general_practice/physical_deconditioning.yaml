# Model-written; not reviewed by a clinician.
name: Deconditioning
synonyms: [Debility, Frailty, Adult failure to thrive]
icd10cm: R53.81
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  After an illness or a hospital stay an older person is weak, walks unsteadily and needs help with daily tasks, without
  a new focal deficit.
per_100k: 150
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.58
course: [weeks, months]
findings:
  generalised_weakness: 0.88
  gait_disturbance: 0.65
  daily_living_dependence: 0.6
  recent_hospital_stay: 0.55
  fatigue: 0.55
  recurrent_falls: 0.35
  immobility: 0.4
  focal_weakness: 0.03
  fever: 0.02
settled_by: [Functional assessment]
treatments: [physiotherapy, supportive]
