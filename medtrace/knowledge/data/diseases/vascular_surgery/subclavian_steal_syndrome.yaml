# Model-written; not reviewed by a clinician.
name: Subclavian steal syndrome
synonyms: [Subclavian steal, Subclavian artery steal syndrome]
icd10cm: G45.8
urgency: routine
department: vascular_surgery
summary: >-
  An older smoker with atherosclerosis has dizziness, vertigo, blurred vision or fainting when exercising one arm,
  usually the left, which also aches, tingles and tires easily. Systolic pressure is more than 15 mmHg lower in that
  arm, with a weak delayed radial pulse and a supraclavicular bruit. Duplex ultrasound shows proximal subclavian
  stenosis and reversed flow in the vertebral artery.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.05, middle: 0.6, old: 1}
female_share: 0.42
course: [months]
findings:
  arm_claudication: 0.75
  unequal_pulses: 0.92
  subclavian_bruit: 0.55
  vertebral_flow_reversal: 0.92
  dizziness: 0.7
  vertigo: 0.4
  syncope: 0.22
  diplopia: 0.15
  blurred_vision: 0.2
  ataxia: 0.15
  arm_pain: 0.45
  paraesthesia: 0.35
  reduced_limb_pulses: 0.6
  episodic_symptoms: 0.6
  smoking: 0.72
  hypertension: 0.65
  hyperlipidaemia: 0.6
  chest_pain: 0.05
  raised_esr: 0.05
settled_by: [Blood pressure in both arms, Duplex ultrasound, CT angiography]
treatments: [medication, interventional, surgery]
