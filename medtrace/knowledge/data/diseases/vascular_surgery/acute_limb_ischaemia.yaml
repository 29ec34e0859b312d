# Model-written; not reviewed by a clinician.
name: Acute limb ischaemia
synonyms: [Acute limb ischemia, Acute arterial occlusion, Peripheral arterial embolism, Acute arterial thrombosis,
  Femoral artery embolism]
icd10cm: I74.3
urgency: emergency
department: vascular_surgery
summary: >-
  A patient with atrial fibrillation, a recent infarction or peripheral arterial disease has sudden severe pain in one
  leg, followed by numbness and weakness. The limb is pale or mottled and cold, with delayed capillary refill and no
  pulses below the blockage, while the other leg is normal. Doppler finds no arterial signal, and angiography shows an
  abrupt cutoff.
per_100k: 14
age: {newborn: 0.01, infant: 0.005, child: 0.002, teen: 0.005, young: 0.04, middle: 0.3, old: 1}
female_share: 0.47
course: [hours]
findings:
  sudden_onset: 0.85
  lower_limb_pain: 0.88
  cold_pale_limb: 0.92
  reduced_limb_pulses: 0.96
  paraesthesia: 0.55
  numbness: 0.55
  leg_weakness: 0.35
  cool_extremities: 0.55
  pallor: 0.45
  limb_artery_occlusion: 0.92
  ecg.atrial_fibrillation: 0.42
  irregularly_irregular_pulse: 0.35
  vascular_disease: 0.38
  recent_myocardial_infarction: 0.1
  mural_thrombus: 0.15
  smoking: 0.55
  hypertension: 0.65
  raised_ck: 0.35
  calf_swelling: 0.03
  local_warmth: 0.01
  fever: 0.03
settled_by: [Arterial Doppler, CT angiography]
treatments: [surgery, interventional, medication]
