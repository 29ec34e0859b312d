# Model-written; not reviewed by a clinician.
name: Blocked urinary catheter
synonyms: [Urinary catheter obstruction, Blocked Foley catheter]
icd10cm: T83.091A
urgency: urgent
department: urology
implies: urinary_catheter
summary: >-
  An indwelling catheter has stopped draining. The bladder is distended and painful, and urine leaks around the tube.
  Flushing or changing it brings relief.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.002, young: 0.02, middle: 0.12, old: 1}
female_share: 0.25
course: [hours]
findings:
  urinary_catheter: 0.98
  urinary_retention: 0.65
  suprapubic_pain: 0.65
  oliguria: 0.45
  cloudy_urine: 0.25
  haematuria: 0.22
  enlarged_prostate: 0.28
  fever: 0.05
settled_by: [Bladder scan, Catheter flush or change]
treatments: [interventional]
