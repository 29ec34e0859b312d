# Model-written; not reviewed by a clinician.
name: Renal trauma
synonyms: [Renal laceration, Kidney laceration, Renal contusion, Blunt renal injury, Traumatic kidney injury]
icd10cm: S37.009A
urgency: emergency
department: urology
implies: renal_laceration
summary: >-
  After a crash, fall, tackle or stab wound to the flank, a young man has flank pain and bloody urine. There is bruising
  and tenderness over the flank and lower ribs, which may be fractured, with tachycardia or hypotension if bleeding is
  heavy. He voids freely and there is no blood at the meatus. Contrast CT shows a kidney laceration with perinephric
  hematoma and sometimes urine leak.
per_100k: 5
age: {newborn: 0, infant: 0.02, child: 0.35, teen: 0.9, young: 1, middle: 0.45, old: 0.3}
female_share: 0.26
course: [hours]
findings:
  trauma: 0.97
  flank_pain: 0.88
  haematuria: 0.9
  gross_haematuria: 0.62
  cva_tenderness: 0.75
  bruising: 0.48
  cullen_grey_turner_sign: 0.28
  direct_blow: 0.38
  rib_fracture_seen: 0.3
  tachycardia: 0.48
  hypotension: 0.2
  abdominal_pain: 0.42
  low_haemoglobin: 0.32
  renal_laceration: 0.93
  retroperitoneal_blood: 0.42
  blood_at_meatus: 0.02
settled_by: [Contrast CT with delayed phase]
treatments: [observation, interventional, surgery]
