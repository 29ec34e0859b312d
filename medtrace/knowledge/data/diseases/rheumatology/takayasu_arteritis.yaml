# Model-written; not reviewed by a clinician.
name: Takayasu arteritis
synonyms: [Pulseless disease, Takayasu disease]
icd10cm: M31.4
urgency: urgent
department: rheumatology
implies: known_vasculitis
summary: >-
  A woman under 40, often Asian, has months of fever, night sweats, weight loss and arthralgia, then arm pain with use,
  dizziness or visual blurring. Radial pulses are weak or absent, blood pressure differs between the arms, and there are
  subclavian, carotid or abdominal bruits and hypertension. Inflammatory markers are raised. Angiography shows wall
  thickening and long stenoses of the aorta and its branches.
per_100k: 0.25
age: {newborn: 0, infant: 0.005, child: 0.08, teen: 0.55, young: 1, middle: 0.15, old: 0.01}
female_share: 0.88
course: [months, years]
findings:
  unequal_pulses: 0.75
  reduced_limb_pulses: 0.75
  arm_claudication: 0.55
  subclavian_bruit: 0.45
  carotid_bruit: 0.42
  abdominal_bruit: 0.22
  fatigue: 0.58
  fever: 0.38
  weight_loss: 0.35
  night_sweats: 0.22
  joint_pain: 0.35
  myalgia: 0.25
  dizziness: 0.35
  headache: 0.35
  visual_disturbance: 0.22
  raised_blood_pressure: 0.45
  asian_ancestry: 0.42
  raised_esr: 0.82
  raised_crp: 0.78
  low_haemoglobin: 0.4
  aortic_branch_stenosis: 0.92
  granulomatous_vasculitis: 0.35
  syncope: 0.14
  transient_vision_loss: 0.1
settled_by: [CT or MR angiography of the aorta, ESR and C-reactive protein]
treatments: [medication, immunotherapy, interventional]
