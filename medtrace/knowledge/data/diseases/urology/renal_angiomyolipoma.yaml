# Model-written; not reviewed by a clinician.
name: Renal angiomyolipoma
synonyms: [Angiomyolipoma, Renal hamartoma]
icd10cm: D17.71
urgency: routine
department: urology
summary: >-
  A middle-aged woman has a kidney mass found by chance, or a young patient with tuberous sclerosis, seizures and facial
  angiofibromas has masses in both kidneys. Large ones cause flank pain, hematuria or sudden retroperitoneal bleeding.
  The mass is brightly echogenic on ultrasound and contains fat on CT. Histology shows thick-walled blood vessels,
  smooth muscle and mature fat.
per_100k: 3
age: {newborn: 0, infant: 0.01, child: 0.1, teen: 0.25, young: 0.7, middle: 1, old: 0.6}
female_share: 0.78
course: [months, years]
findings:
  renal_mass: 0.96
  fat_containing_renal_mass: 0.88
  flank_pain: 0.35
  haematuria: 0.22
  flank_mass: 0.14
  facial_angiofibromas: 0.22
  ash_leaf_spots: 0.2
  seizure: 0.17
  intellectual_disability: 0.12
  retroperitoneal_blood: 0.1
  weight_loss: 0.02
  clear_cell_histology: 0.01
settled_by: [CT or MRI of the kidneys]
treatments: [observation, interventional, medication]
