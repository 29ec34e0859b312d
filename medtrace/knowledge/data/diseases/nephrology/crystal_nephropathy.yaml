# Model-written; not reviewed by a clinician.
name: Crystal nephropathy
synonyms: [Crystal-induced acute kidney injury, Acyclovir nephrotoxicity, Crystalline nephropathy,
  Acute urate nephropathy, Acute uric acid nephropathy]
icd10cm: N14.19
urgency: urgent
department: nephrology
is_a: acute_kidney_injury
summary: >-
  Within a day or two of high-dose intravenous acyclovir, methotrexate, a sulfonamide or indinavir, or of chemotherapy
  causing a surge in uric acid, a volume-depleted patient has a rapid rise in creatinine with nausea, flank pain and
  reduced urine output. Urinalysis shows hematuria, pyuria and abundant birefringent needle-shaped or rhomboid crystals.
  There is no rash or eosinophilia.
per_100k: 1
age: {newborn: 0, infant: 0.03, child: 0.15, teen: 0.25, young: 0.7, middle: 1, old: 0.9}
female_share: 0.42
course: [hours, days]
findings:
  raised_creatinine: 0.98
  raised_urea: 0.8
  urine_crystals: 0.82
  aciclovir: 0.52
  methotrexate: 0.13
  sulfonamide: 0.12
  chemotherapy: 0.22
  hyperuricaemia: 0.25
  urine_urate_crystals: 0.18
  oliguria: 0.48
  flank_pain: 0.38
  nausea: 0.42
  haematuria: 0.52
  pyuria: 0.35
  dehydration: 0.3
  eosinophilia: 0.02
settled_by: [Urine microscopy for crystals]
treatments: [supportive]
