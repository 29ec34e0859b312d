# Model-written; not reviewed by a clinician.
name: Viral exanthem
synonyms: [Viral rash]
icd10cm: B09
urgency: routine
by_exclusion: true
department: paediatrics
implies: rash
summary: >-
  A well-looking child with a recent fever or cold has a widespread pink, blanching maculopapular rash that fades in
  days. There are no petechiae or mucosal lesions.
per_100k: 250
age: {newborn: 0.1, infant: 1, child: 0.6, teen: 0.12, young: 0.04, middle: 0.01, old: 0.005}
female_share: 0.5
course: [days]
findings:
  rash: 0.98
  maculopapular_rash: 0.75
  blanching_rash: 0.55
  truncal_rash: 0.55
  fever: 0.58
  coryza: 0.42
  recent_viral_illness: 0.4
  itching: 0.18
  petechiae: 0.02
settled_by: [Examination]
treatments: [supportive]
