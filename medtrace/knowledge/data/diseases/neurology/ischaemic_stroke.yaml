# Model-written; not reviewed by a clinician.
name: Ischaemic stroke
synonyms: [Ischemic stroke, Acute ischemic stroke, Cerebral infarction, Embolic stroke, Cardioembolic stroke, Thrombotic
  stroke, Ischaemic CVA, Embolic CVA, Ischaemic infarct of the brain, Brain infarction]
icd10cm: I63.9
urgency: emergency
department: neurology
is_a: stroke
summary: >-
  An older adult with hypertension, diabetes, smoking or atrial fibrillation suddenly develops weakness and numbness of
  one side of the body, a facial droop and slurred or absent speech, or wakes with them. The deficit persists. There may
  be a field cut, gaze preference, brisk reflexes and an extensor plantar response. Head CT shows no hemorrhage; MRI
  shows restricted diffusion in one arterial territory.
per_100k: 170
age: {newborn: 0.01, infant: 0.002, child: 0.002, teen: 0.003, young: 0.03, middle: 0.3, old: 1}
female_share: 0.49
course: [hours]
findings:
  sudden_onset: 0.7
  hemiparesis: 0.72
  arm_weakness: 0.45
  leg_weakness: 0.35
  facial_weakness: 0.55
  dysarthria: 0.5
  aphasia: 0.33
  hemisensory_loss: 0.3
  homonymous_hemianopia: 0.15
  babinski_sign: 0.3
  hyperreflexia: 0.2
  hypertension: 0.72
  diabetes: 0.3
  hyperlipidaemia: 0.45
  smoking: 0.4
  ecg.atrial_fibrillation: 0.25
  irregularly_irregular_pulse: 0.15
  carotid_bruit: 0.1
  raised_blood_pressure: 0.6
  brain_infarct: 0.55
  previous_stroke: 0.2
  confusion: 0.15
  headache: 0.12
  fever: 0.03
  intracerebral_blood: 0.01
  transient_deficit: 0.03
  ataxia: 0.14
  gait_disturbance: 0.35
  dizziness: 0.15
  facial_numbness: 0.14
  diplopia: 0.05
settled_by: [Non-contrast head CT with CT angiography, Diffusion-weighted MRI, ECG]
treatments: [medication, interventional, physiotherapy]
