# Model-written; not reviewed by a clinician.
name: Deep vein thrombosis
synonyms: [Deep venous thrombosis, DVT, Iliofemoral thrombosis, Phlegmasia cerulea dolens]
icd10cm: I82.409
urgency: urgent
department: vascular_surgery
implies: venous_thromboembolism
summary: >-
  After surgery, immobility or long travel, or with cancer, pregnancy, estrogen use or thrombophilia, a patient has days
  of pain and swelling in one leg. The calf is warm, tender, reddish and larger than the other, with pitting edema and
  pain on dorsiflexion. Pulses are normal. D-dimer is elevated, and ultrasound shows a noncompressible femoral or
  popliteal vein containing thrombus.
per_100k: 110
age: {newborn: 0.005, infant: 0.003, child: 0.003, teen: 0.03, young: 0.25, middle: 0.5, old: 1}
female_share: 0.52
course: [days]
findings:
  calf_swelling: 0.82
  leg_pain: 0.75
  lower_limb_pain: 0.78
  peripheral_oedema: 0.7
  local_warmth: 0.45
  skin_erythema: 0.35
  noncompressible_vein: 0.95
  raised_d_dimer: 0.95
  recent_surgery: 0.25
  immobility: 0.3
  long_journey: 0.17
  cancer: 0.2
  oestrogen_use: 0.14
  pregnancy: 0.05
  postpartum: 0.04
  venous_thromboembolism: 0.25
  thrombophilia: 0.09
  family_thromboembolism: 0.1
  obesity: 0.35
  smoking: 0.3
  palpable_cord: 0.1
  fever: 0.1
  dyspnoea: 0.06
  reduced_limb_pulses: 0.03
  high_fever: 0.01
  varicose_veins: 0.18
settled_by: [Compression ultrasound, D-dimer]
treatments: [medication]
