# Model-written; not reviewed by a clinician.
name: Meatal stenosis
icd10cm: N35.911
urgency: routine
department: urology
summary: >-
  A circumcised boy has a thin stream that sprays upward and takes long, and the opening is a pinhole.
per_100k: 15
age: {newborn: 0.02, infant: 0.6, child: 1, teen: 0.1, young: 0.005, middle: 0.002, old: 0.002}
female_share: 0
only: {sex: M}
course: [weeks, months]
findings:
  spraying_stream: 0.75
  weak_stream: 0.55
  voiding_difficulty: 0.6
  dysuria: 0.35
  fever: 0.01
settled_by: [Examination and watching the stream]
treatments: [surgery]
