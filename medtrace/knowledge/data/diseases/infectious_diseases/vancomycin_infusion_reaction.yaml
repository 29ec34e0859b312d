# Model-written; not reviewed by a clinician.
name: Vancomycin infusion reaction
synonyms: [Red man syndrome, Vancomycin flushing syndrome, Red neck syndrome]
icd10cm: T36.8X5A
urgency: urgent
department: infectious_diseases
summary: >-
  During or just after a rapid intravenous infusion of vancomycin, a hospitalized patient develops flushing, itching and
  a blanching red rash over the face, neck and upper trunk. There may be mild tachycardia, hypotension or chest and back
  discomfort, without wheeze, stridor or mucosal lesions. The rash fades when the infusion is stopped or slowed.
per_100k: 4
age: {newborn: 0.1, infant: 0.3, child: 0.6, teen: 0.7, young: 1, middle: 0.9, old: 0.8}
female_share: 0.48
course: [hours]
findings:
  vancomycin: 0.88
  during_infusion: 0.55
  flushing: 0.85
  itching: 0.75
  skin_erythema: 0.7
  rash: 0.7
  facial_rash: 0.4
  truncal_rash: 0.4
  tachycardia: 0.35
  hypotension: 0.15
  staph_aureus: 0.2
  sudden_onset: 0.35
  wheeze: 0.02
  stridor: 0.01
  angioedema: 0.04
settled_by: [Clinical diagnosis]
treatments: [medication]
