# Model-written; not reviewed by a clinician.
name: Posterior cerebral artery stroke
synonyms: [Posterior cerebral artery infarction, PCA stroke, Occipital lobe infarction, Occipital stroke, Posterior
  cerebral artery occlusion, PCA infarction, PCA territory infarction, Occipital infarction]
icd10cm: I63.539
urgency: emergency
department: neurology
is_a: ischaemic_stroke
summary: >-
  An older adult with vascular risk factors suddenly cannot see to one side and bumps into things, often with a
  headache. There is a homonymous hemianopia with macular sparing and normal pupils and fundi. Inability to read or
  recognize faces, memory loss or numbness of one side may occur, while strength is preserved. MRI shows an occipital
  lobe infarct.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.003, young: 0.04, middle: 0.3, old: 1}
female_share: 0.46
course: [hours, days]
findings:
  homonymous_hemianopia: 0.88
  vision_loss: 0.55
  sudden_onset: 0.65
  headache: 0.35
  apraxia: 0.25
  hemisensory_loss: 0.25
  memory_loss: 0.15
  confusion: 0.2
  hypertension: 0.7
  hyperlipidaemia: 0.4
  diabetes: 0.28
  smoking: 0.35
  ecg.atrial_fibrillation: 0.3
  brain_infarct: 0.6
  hemiparesis: 0.12
  eye_pain: 0.02
  rapd: 0.01
settled_by: [Diffusion-weighted MRI, Visual fields]
treatments: [medication, interventional]
