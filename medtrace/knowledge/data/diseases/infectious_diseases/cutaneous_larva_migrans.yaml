# Model-written; not reviewed by a clinician.
name: Cutaneous larva migrans
icd10cm: B76.9
urgency: routine
department: infectious_diseases
summary: >-
  Days after walking barefoot or lying on a tropical beach, an intensely itchy, raised, winding red track appears on the
  foot or buttock and advances a little each day.
per_100k: 1
age: {newborn: 0, infant: 0.3, child: 1, teen: 0.8, young: 1, middle: 0.6, old: 0.25}
female_share: 0.5
course: [days, weeks]
findings:
  serpiginous_track: 0.95
  itching: 0.97
  foot_rash: 0.6
  barefoot_exposure: 0.7
  foreign_travel: 0.7
  tropical_exposure: 0.65
  soil_exposure: 0.35
  vesicles: 0.15
  eosinophilia: 0.18
  fever: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication]
