# Model-written; not reviewed by a clinician.
name: Superficial thrombophlebitis
synonyms: [Superficial vein thrombosis, Thrombophlebitis, Phlebitis, Superficial venous thrombophlebitis,
  Migratory thrombophlebitis, Trousseau syndrome]
icd10cm: I80.00
urgency: routine
department: general_practice
summary: >-
  A patient with varicose veins, a recent intravenous cannula or pregnancy has a few days of localized pain along a
  superficial vein. A tender, firm, cord-like vein is felt beneath a warm red streak of skin, without swelling of the
  whole limb or high fever. Episodes that migrate between sites accompany visceral cancer. Ultrasound shows superficial
  thrombus with patent deep veins.
per_100k: 90
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.35, middle: 0.8, old: 1}
female_share: 0.63
course: [days]
findings:
  palpable_cord: 0.9
  skin_erythema: 0.85
  local_warmth: 0.7
  lower_limb_pain: 0.7
  skin_induration: 0.5
  localised_swelling: 0.45
  varicose_veins: 0.6
  red_streaks: 0.25
  vascular_catheter: 0.15
  obesity: 0.3
  pregnancy: 0.06
  cancer: 0.1
  oestrogen_use: 0.08
  venous_thromboembolism: 0.15
  fever: 0.08
  calf_swelling: 0.08
  dyspnoea: 0.02
settled_by: [Clinical diagnosis, Duplex ultrasound]
treatments: [medication, supportive]
