# Model-written; not reviewed by a clinician.
name: Carotid artery stenosis
synonyms: [Carotid atherosclerosis, Carotid stenosis, ICA stenosis, Carotid artery disease]
icd10cm: I65.29
urgency: urgent
department: vascular_surgery
implies: vascular_disease
summary: >-
  An older smoker with hypertension has a bruit in the neck, and may have had brief painless loss of vision in one eye
  or passing weakness of the opposite arm. Duplex ultrasound shows a plaque that narrows the internal carotid artery.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.005, middle: 0.25, old: 1}
female_share: 0.4
course: [days, weeks, months, years]
findings:
  carotid_bruit: 0.62
  transient_vision_loss: 0.22
  monocular_symptoms: 0.2
  transient_deficit: 0.35
  focal_weakness: 0.22
  retinal_embolus: 0.1
  hypertension: 0.78
  hyperlipidaemia: 0.68
  smoking: 0.6
  diabetes: 0.3
  known_coronary_disease: 0.38
  previous_stroke: 0.25
settled_by: [Carotid duplex ultrasound, CT or MR angiography]
treatments: [medication, surgery, interventional]
