# Model-written; not reviewed by a clinician.
name: Renal vein thrombosis
synonyms: [Renal venous thrombosis]
icd10cm: I82.3
urgency: urgent
department: nephrology
summary: >-
  A patient with nephrotic syndrome, especially membranous nephropathy, has sudden flank pain and gross hematuria with
  worsening proteinuria and creatinine, sometimes with a new left varicocele or pulmonary embolism. A dehydrated newborn
  of a diabetic mother has a flank mass, hematuria and thrombocytopenia. Lactate dehydrogenase is raised. Imaging shows
  an enlarged kidney with a filling defect in the renal vein.
per_100k: 0.6
age: {newborn: 1, infant: 0.15, child: 0.08, teen: 0.12, young: 0.45, middle: 0.6, old: 0.5}
female_share: 0.4
course: [hours, days]
findings:
  flank_pain: 0.72
  haematuria: 0.75
  gross_haematuria: 0.48
  heavy_proteinuria: 0.68
  dx.nephrotic_syndrome: 0.45
  peripheral_oedema: 0.58
  low_albumin: 0.65
  raised_creatinine: 0.52
  raised_ldh: 0.52
  enlarged_kidneys: 0.58
  renal_vein_thrombus: 0.93
  cva_tenderness: 0.42
  bag_of_worms: 0.13
  flank_mass: 0.14
  hypercholesterolaemia: 0.42
  urinary_stone: 0.01
settled_by: [CT venography or Doppler ultrasound]
treatments: [medication, interventional]
