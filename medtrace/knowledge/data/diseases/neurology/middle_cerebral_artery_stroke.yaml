# Model-written; not reviewed by a clinician.
name: Middle cerebral artery stroke
synonyms: [Middle cerebral artery infarction, MCA stroke, Middle cerebral artery occlusion, Middle cerebral artery
  syndrome, Left middle cerebral artery stroke, Right middle cerebral artery stroke, MCA infarction, MCA territory
  infarction, MCA occlusion, MCA distribution infarction, MCA CVA, M1 occlusion]
icd10cm: I63.519
urgency: emergency
department: neurology
is_a: ischaemic_stroke
summary: >-
  An older adult with atrial fibrillation or carotid disease has sudden weakness and sensory loss of the lower face and
  arm, more than the leg, on one side. With the dominant hemisphere, speech is halting or fluent but meaningless; with
  the other, the patient neglects the left side. The eyes deviate away from the weak side, with a homonymous field cut.
  CT may show a hyperdense artery.
per_100k: 60
age: {newborn: 0.01, infant: 0.002, child: 0.002, teen: 0.003, young: 0.03, middle: 0.3, old: 1}
female_share: 0.5
course: [hours]
findings:
  sudden_onset: 0.7
  hemiparesis: 0.75
  arm_weakness: 0.65
  facial_weakness: 0.75
  aphasia: 0.55
  expressive_aphasia: 0.3
  receptive_aphasia: 0.2
  neglect: 0.3
  gaze_deviation: 0.35
  hemisensory_loss: 0.45
  homonymous_hemianopia: 0.3
  dysarthria: 0.4
  babinski_sign: 0.3
  hypertension: 0.7
  ecg.atrial_fibrillation: 0.35
  hyperlipidaemia: 0.4
  smoking: 0.35
  diabetes: 0.28
  brain_infarct: 0.6
  vertigo: 0.01
  fever: 0.03
settled_by: [Non-contrast head CT with CT angiography, Diffusion-weighted MRI]
treatments: [interventional, medication, physiotherapy]
