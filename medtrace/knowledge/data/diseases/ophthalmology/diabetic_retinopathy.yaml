# Model-written; not reviewed by a clinician.
name: Diabetic retinopathy
synonyms: [Proliferative diabetic retinopathy, Nonproliferative diabetic retinopathy, Diabetic macular edema, Diabetic
  maculopathy, Background diabetic retinopathy, NPDR, PDR]
icd10cm: E11.319
urgency: routine
department: ophthalmology
implies: known_retinopathy
summary: >-
  An adult with many years of poorly controlled diabetes has gradual, painless blurring in both eyes or floaters, or is
  found on screening. Fundoscopy shows microaneurysms, dot and blot hemorrhages, hard exudates, cotton wool spots and
  macular edema, and in advanced disease new vessels on the disc. HbA1c is high, and proteinuria and neuropathy often
  coexist.
per_100k: 130
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.25, middle: 1, old: 0.9}
female_share: 0.47
course: [months, years]
findings:
  diabetes: 0.98
  microaneurysms: 0.75
  retinal_haemorrhages: 0.65
  cotton_wool_spots: 0.42
  retinal_neovascularisation: 0.35
  macular_oedema: 0.3
  blurred_vision: 0.6
  gradual_vision_loss: 0.42
  floaters: 0.22
  raised_hba1c: 0.52
  poor_glycaemic_control: 0.35
  insulin_therapy: 0.35
  hypertension: 0.58
  proteinuria: 0.2
  stocking_glove: 0.22
  eye_pain: 0.01
settled_by: [Dilated fundoscopy, Optical coherence tomography, HbA1c]
treatments: [medication, interventional, lifestyle]
