# Model-written; not reviewed by a clinician.
name: Central retinal artery occlusion
synonyms: [Retinal artery occlusion, CRAO, Branch retinal artery occlusion, Retinal artery embolism]
icd10cm: H34.10
urgency: emergency
department: ophthalmology
summary: >-
  An older adult with hypertension, carotid disease or atrial fibrillation has sudden, painless, profound loss of vision
  in one eye, sometimes after earlier transient episodes. Acuity is hand motion or worse, with an afferent pupillary
  defect. The retina is pale and milky with a cherry-red spot at the fovea and narrowed, segmented arterioles; an
  embolus may be visible.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.003, young: 0.04, middle: 0.35, old: 1}
female_share: 0.42
course: [hours]
findings:
  sudden_vision_loss: 0.88
  painless_vision_loss: 0.78
  cherry_red_spot: 0.72
  pale_retina: 0.68
  rapd: 0.58
  monocular_symptoms: 0.35
  retinal_embolus: 0.15
  hypertension: 0.72
  hyperlipidaemia: 0.48
  diabetes: 0.3
  smoking: 0.42
  carotid_bruit: 0.25
  ecg.atrial_fibrillation: 0.2
  transient_vision_loss: 0.15
  sudden_onset: 0.8
  eye_pain: 0.02
  red_eye: 0.01
  retinal_haemorrhages: 0.02
settled_by: [Dilated fundoscopy, ESR and CRP, Carotid imaging]
treatments: [medication, interventional]
