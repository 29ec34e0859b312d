# Model-written; not reviewed by a clinician.
name: Von Hippel-Lindau disease
synonyms: [Von Hippel-Lindau syndrome, VHL, VHL disease]
icd10cm: Q85.83
urgency: routine
department: genetics
summary: >-
  A young adult with relatives who had kidney cancer or brain tumors has headache and ataxia from a cystic cerebellar
  hemangioblastoma, or visual loss from retinal angiomas. Imaging shows cysts in the kidneys and pancreas and bilateral
  clear cell renal tumors. There may be hematuria, a raised hemoglobin, or paroxysmal hypertension from a
  pheochromocytoma.
per_100k: 0.12
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.45, young: 1, middle: 0.35, old: 0.03}
female_share: 0.5
course: [months, years]
findings:
  retinal_angioma: 0.55
  posterior_fossa_mass: 0.55
  cyst_mural_nodule: 0.3
  dx.haemangioblastoma: 0.35
  renal_mass: 0.45
  renal_cysts: 0.42
  pancreatic_cyst: 0.3
  adrenal_mass: 0.2
  raised_metanephrines: 0.15
  headache: 0.52
  ataxia: 0.42
  vision_loss: 0.28
  family_cancer: 0.48
  family_similar_illness: 0.28
  hypertension: 0.28
  haematuria: 0.18
  raised_haemoglobin: 0.17
  multiple_renal_cysts: 0.42
  hearing_loss: 0.08
settled_by: [VHL gene test, "MRI of brain, spine and abdomen", Dilated fundoscopy]
treatments: [surgery, observation, medication]
