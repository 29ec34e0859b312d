# Model-written; not reviewed by a clinician.
name: Peripheral arterial disease
synonyms: [Peripheral artery disease, Peripheral vascular disease, Peripheral arterial occlusive disease, Chronic limb
  ischemia, Critical limb ischemia, Arteriosclerosis obliterans, Vascular claudication, Arterial insufficiency ulcer,
  Intermittent claudication]
icd10cm: I73.9
urgency: routine
department: vascular_surgery
term: vascular_disease
summary: >-
  An older smoker with diabetes, hypertension and high cholesterol has cramping calf pain after walking a predictable
  distance, relieved by standing still. Later there is forefoot pain at night eased by dangling the leg, or punched-out
  toe ulcers. The legs are cool, shiny and hairless with weak or absent pedal pulses. The ankle-brachial index is below
  0.9, and imaging shows femoropopliteal stenosis.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.35, old: 1}
female_share: 0.42
course: [months, years]
findings:
  intermittent_claudication: 0.8
  leg_pain: 0.65
  lower_limb_pain: 0.75
  relieved_by_rest: 0.7
  reduced_limb_pulses: 0.85
  low_ankle_brachial_index: 0.92
  trophic_leg_changes: 0.5
  cold_pale_limb: 0.35
  ischaemic_rest_pain: 0.2
  digital_gangrene: 0.1
  foot_ulcer: 0.14
  limb_artery_occlusion: 0.8
  femoral_bruit: 0.22
  smoking: 0.8
  diabetes: 0.45
  hypertension: 0.72
  hyperlipidaemia: 0.62
  known_coronary_disease: 0.4
  carotid_bruit: 0.15
  relieved_by_leaning_forward_walking: 0.02
  calf_swelling: 0.02
  sudden_onset: 0.03
  poor_wound_healing: 0.18
  muscle_cramps: 0.35
  numbness: 0.2
settled_by: [Ankle-brachial index, Duplex ultrasound or CT angiography]
treatments: [lifestyle, medication, interventional, surgery]
