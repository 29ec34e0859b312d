# Model-written; not reviewed by a clinician.
name: Popliteal artery aneurysm
synonyms: [Popliteal aneurysm]
icd10cm: I72.4
urgency: urgent
department: vascular_surgery
summary: >-
  An elderly male smoker with hypertension, often with an aortic aneurysm, notices fullness or a lump behind the knee,
  calf claudication or sudden foot ischemia. A firm pulsatile mass is felt in the popliteal fossa, frequently on both
  sides. Distal pulses may be reduced and toes discolored. Duplex ultrasound shows a dilated popliteal artery containing
  thrombus.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.3, old: 1}
female_share: 0.06
course: [weeks, months]
findings:
  pulsatile_popliteal_mass: 0.9
  popliteal_swelling: 0.7
  knee_pain: 0.3
  intermittent_claudication: 0.35
  reduced_limb_pulses: 0.4
  cold_pale_limb: 0.2
  blue_toes: 0.12
  known_aortic_aneurysm: 0.4
  smoking: 0.75
  hypertension: 0.65
  hyperlipidaemia: 0.5
  known_coronary_disease: 0.35
  calf_swelling: 0.1
  joint_effusion: 0.02
  fever: 0.01
settled_by: [Duplex ultrasound, CT angiography]
treatments: [surgery, interventional]
