# Model-written; not reviewed by a clinician.
name: Bladder rupture
synonyms: [Bladder injury, Intraperitoneal bladder rupture, Extraperitoneal bladder rupture, Bladder perforation,
  Ruptured bladder, Bladder dome rupture]
icd10cm: S37.29XA
urgency: emergency
department: urology
summary: >-
  After a blow to the lower abdomen with a full bladder, often while drunk, or a crash with pelvic fracture, a patient
  has suprapubic pain, gross hematuria and difficulty voiding. The lower abdomen is tender and bruised, with no blood at
  the meatus. Rupture of the dome causes distension, peritonism, free fluid and a rising creatinine. CT cystography
  shows contrast leaking around the bladder or between bowel loops.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.45, young: 1, middle: 0.65, old: 0.35}
female_share: 0.28
course: [hours]
findings:
  trauma: 0.93
  abdominal_trauma: 0.55
  gross_haematuria: 0.9
  suprapubic_pain: 0.68
  suprapubic_tenderness: 0.72
  lower_abdominal_pain: 0.72
  urinary_retention: 0.48
  fracture_seen: 0.62
  pelvic_instability: 0.35
  abdominal_distension: 0.3
  free_abdominal_fluid: 0.48
  guarding: 0.3
  raised_creatinine: 0.3
  recent_alcohol_intake: 0.25
  bladder_extravasation: 0.93
  blood_at_meatus: 0.1
  high_riding_prostate: 0.02
settled_by: [CT cystogram]
treatments: [surgery, interventional]
