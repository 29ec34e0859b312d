# Model-written; not reviewed by a clinician.
name: Transient ischaemic attack
synonyms: [Transient ischemic attack, TIA, Mini-stroke, Amaurosis fugax, Transient cerebral ischemia, Transient cerebral
  ischaemic attack, Posterior circulation transient ischemic attack, Cardioembolic transient ischemic attack]
icd10cm: G45.9
urgency: emergency
department: neurology
implies: previous_stroke
summary: >-
  An older adult with hypertension, diabetes, smoking or atrial fibrillation has sudden weakness or numbness of one
  side, slurred or lost speech, or painless loss of vision in one eye like a descending curtain. It lasts minutes,
  usually under an hour, and resolves completely. Neurologic examination is now normal. There may be a carotid bruit.
  Brain imaging shows no infarct.
per_100k: 70
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.02, middle: 0.3, old: 1}
female_share: 0.5
course: [hours]
findings:
  transient_deficit: 0.85
  sudden_onset: 0.6
  hemiparesis: 0.45
  arm_weakness: 0.35
  dysarthria: 0.4
  aphasia: 0.25
  facial_weakness: 0.28
  hemisensory_loss: 0.22
  transient_vision_loss: 0.2
  curtain_over_vision: 0.1
  hypertension: 0.72
  hyperlipidaemia: 0.5
  diabetes: 0.3
  smoking: 0.42
  carotid_bruit: 0.22
  ecg.atrial_fibrillation: 0.17
  normal_brain_imaging: 0.45
  episodic_symptoms: 0.25
  brain_infarct: 0.01
  seizure: 0.01
  syncope: 0.02
settled_by: [Diffusion-weighted MRI, Carotid imaging, ECG]
treatments: [medication, surgery, lifestyle]
