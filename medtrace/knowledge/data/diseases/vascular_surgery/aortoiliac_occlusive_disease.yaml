# Model-written; not reviewed by a clinician.
name: Aortoiliac occlusive disease
synonyms: [Leriche syndrome, Aortoiliac occlusion, Aortoiliac atherosclerosis]
icd10cm: I74.09
urgency: routine
department: vascular_surgery
is_a: peripheral_arterial_disease
summary: >-
  A middle-aged male smoker with high cholesterol has aching in both buttocks, hips and thighs on walking that stops
  with rest, together with erectile dysfunction. Femoral and distal pulses are diminished or absent on both sides, with
  groin bruits, cool pale legs and muscle wasting. Ankle-brachial indices are low. CT angiography shows occlusion of the
  distal aorta and iliac arteries.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.03, middle: 0.9, old: 1}
female_share: 0.3
course: [months, years]
findings:
  buttock_claudication: 0.88
  buttock_pain: 0.6
  thigh_pain: 0.5
  hip_pain: 0.3
  relieved_by_rest: 0.75
  impotence: 0.55
  weak_femoral_pulses: 0.88
  femoral_bruit: 0.4
  low_ankle_brachial_index: 0.92
  limb_artery_occlusion: 0.88
  trophic_leg_changes: 0.4
  cold_pale_limb: 0.3
  muscle_atrophy: 0.2
  smoking: 0.9
  hyperlipidaemia: 0.65
  hypertension: 0.65
  diabetes: 0.3
  straight_leg_raise: 0.02
settled_by: [CT angiography, Ankle-brachial index]
treatments: [lifestyle, medication, interventional, surgery]
