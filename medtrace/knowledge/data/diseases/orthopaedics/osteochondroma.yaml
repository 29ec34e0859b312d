# Model-written; not reviewed by a clinician.
name: Osteochondroma
synonyms: [Osteocartilaginous exostosis]
icd10cm: D16.9
urgency: routine
department: orthopaedics
summary: >-
  A child or teenager notices a hard, fixed, usually painless lump near the knee or shoulder. Radiographs show a bony
  stalk that points away from the joint and is continuous with the cortex and marrow of the metaphysis.
per_100k: 3
age: {newborn: 0, infant: 0.05, child: 0.7, teen: 1, young: 0.3, middle: 0.06, old: 0.02}
female_share: 0.38
course: [months, years]
findings:
  bony_mass: 0.9
  bony_exostosis: 0.97
  localised_swelling: 0.4
  knee_pain: 0.25
  reduced_range_of_motion: 0.12
  night_pain: 0.03
  periosteal_reaction: 0.02
settled_by: [X-ray]
treatments: [observation, surgery]
