# Model-written; not reviewed by a clinician.
name: Bone metastases
synonyms: [Metastatic bone disease, Skeletal metastases, Osseous metastases, Spinal metastasis, Vertebral metastasis,
  Bony metastases, Osseous metastatic disease]
icd10cm: C79.51
urgency: urgent
department: oncology
implies: cancer
summary: >-
  An older adult, often with cancer of the prostate, breast, lung or kidney, has constant, worsening pain in the back,
  pelvis or ribs that persists at rest and at night. There may be weight loss, focal tenderness, a pathological fracture
  or hypercalcemia. Imaging shows several lytic or sclerotic lesions.
per_100k: 30
age: {newborn: 0, infant: 0.002, child: 0.005, teen: 0.01, young: 0.04, middle: 0.45, old: 1}
female_share: 0.48
course: [weeks, months]
findings:
  bone_pain: 0.75
  back_pain: 0.65
  night_pain: 0.55
  cancer: 0.75
  weight_loss: 0.48
  fatigue: 0.5
  spinal_tenderness: 0.45
  point_tenderness: 0.45
  hip_pain: 0.22
  lytic_bone_lesion: 0.6
  sclerotic_bone_lesion: 0.42
  increased_bone_scan_uptake: 0.9
  vertebral_collapse: 0.25
  fracture_seen: 0.2
  raised_alp: 0.6
  hypercalcaemia: 0.2
  low_haemoglobin: 0.45
  raised_psa: 0.2
settled_by: ["Bone scan, CT or MRI", Biopsy if no primary is known]
treatments: [radiotherapy, medication, chemotherapy]
