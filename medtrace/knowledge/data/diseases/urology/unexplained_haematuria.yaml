# Model-written; not reviewed by a clinician.
name: Haematuria of undetermined cause
synonyms: [Asymptomatic microscopic haematuria]
labels: [Haematuria, Gross haematuria, Microscopic haematuria]
icd10cm: R31.9
urgency: routine
by_exclusion: true
department: urology
implies: haematuria
summary: >-
  Blood is seen or found in the urine, without pain or infection. Imaging and cystoscopy are needed, or have found
  nothing.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.42
course: [days, weeks, months]
findings:
  haematuria: 0.98
  microscopic_haematuria: 0.6
  gross_haematuria: 0.45
  painless_haematuria: 0.45
  smoking: 0.35
  anticoagulant_use: 0.18
  dysuria: 0.06
  fever: 0.01
  red_cell_casts: 0.01
settled_by: [Cystoscopy, CT urography]
treatments: [observation]
