# Model-written; not reviewed by a clinician.
name: Sunburn
synonyms: [Solar erythema]
icd10cm: L55.9
urgency: routine
department: dermatology
summary: >-
  Some hours after long exposure to the sun, the uncovered skin is red, hot and tender, with sharp edges at the lines of
  clothing. It may blister, and peels after several days.
per_100k: 100
age: {newborn: 0.02, infant: 0.2, child: 0.6, teen: 1, young: 1, middle: 0.45, old: 0.15}
female_share: 0.5
course: [hours, days]
findings:
  sun_exposure: 0.95
  skin_erythema: 0.97
  sun_exposed_distribution: 0.9
  painful_skin_lesion: 0.8
  local_warmth: 0.55
  fair_skin: 0.55
  skin_bullae: 0.18
  desquamation: 0.22
  itching: 0.25
  headache: 0.12
  fever: 0.06
settled_by: [Clinical diagnosis]
treatments: [supportive]
