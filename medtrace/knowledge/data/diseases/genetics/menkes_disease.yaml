# Model-written; not reviewed by a clinician.
name: Menkes disease
synonyms: [Menkes kinky hair syndrome, Menkes syndrome, Kinky hair disease, ATP7A deficiency]
icd10cm: E83.09
urgency: routine
department: genetics
summary: >-
  A boy of two to three months loses early milestones and develops hypotonia, seizures and failure to thrive. His hair
  is sparse, pale, brittle and kinky, the skin pale and lax with sagging cheeks, and temperature is unstable. Imaging
  shows tortuous cerebral arteries, subdural collections and osteoporosis. Serum copper and ceruloplasmin are low.
per_100k: 0.07
age: {newborn: 0.15, infant: 1, child: 0.08, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.02
course: [weeks, months]
findings:
  kinky_hair: 0.94
  low_copper: 0.93
  low_caeruloplasmin: 0.92
  hypotonia: 0.85
  seizure: 0.82
  developmental_delay: 0.88
  developmental_regression: 0.55
  failure_to_thrive: 0.75
  hypopigmentation: 0.55
  hypothermia: 0.3
  low_bone_density: 0.3
  crescent_collection: 0.18
  affected_male_relatives: 0.22
settled_by: [Serum copper and caeruloplasmin, ATP7A gene test]
treatments: [medication, supportive]
