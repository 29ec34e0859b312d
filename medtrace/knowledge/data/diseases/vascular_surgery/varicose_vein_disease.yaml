# Model-written; not reviewed by a clinician.
name: Varicose veins
synonyms: [Varicose veins of the leg, Saphenous varicosities, Lower limb varicosities]
icd10cm: I83.90
urgency: routine
department: vascular_surgery
term: varicose_veins
summary: >-
  A woman with several pregnancies, a family history or a standing job has bulging, dilated, tortuous bluish veins along
  the inner calf and thigh, more prominent on standing. The legs ache, itch and feel heavy by evening, with mild ankle
  swelling and night cramps relieved by elevation. The skin is intact and pulses are normal. Duplex ultrasound shows
  saphenous reflux.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 0.45, middle: 1, old: 0.9}
female_share: 0.7
course: [months, years]
findings:
  varicose_veins: 0.98
  leg_heaviness: 0.6
  lower_limb_pain: 0.55
  dependent_swelling: 0.4
  peripheral_oedema: 0.4
  itching: 0.25
  muscle_cramps: 0.28
  telangiectasia: 0.4
  venous_reflux: 0.88
  multiparity: 0.35
  obesity: 0.35
  pregnancy: 0.08
  family_similar_illness: 0.35
  venous_skin_changes: 0.1
  leg_ulcer: 0.02
  fever: 0.005
settled_by: [Clinical diagnosis, Venous duplex ultrasound]
treatments: [lifestyle, interventional, surgery]
