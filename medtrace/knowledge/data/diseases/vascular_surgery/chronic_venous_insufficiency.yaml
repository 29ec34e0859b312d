# Model-written; not reviewed by a clinician.
name: Chronic venous insufficiency
synonyms: [Venous insufficiency, Venous stasis ulcer, Venous ulcer, Venous leg ulcer, Post-thrombotic syndrome,
  Chronic venous disease, Venous stasis disease]
icd10cm: I87.2
urgency: routine
department: vascular_surgery
summary: >-
  An older, obese patient who stands for long hours or had a deep vein thrombosis has heavy, aching, itchy legs and
  ankle swelling that worsen through the day and improve with elevation. There are varicose veins, pitting edema, brown
  pigmentation, firm skin and a shallow, irregular, weeping ulcer above the medial malleolus. Pulses and jugular
  pressure are normal. Duplex ultrasound shows venous reflux.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0, teen: 0.003, young: 0.1, middle: 0.55, old: 1}
female_share: 0.62
course: [months, years]
findings:
  peripheral_oedema: 0.88
  dependent_swelling: 0.6
  leg_heaviness: 0.6
  varicose_veins: 0.65
  venous_skin_changes: 0.65
  medial_malleolar_ulcer: 0.3
  leg_ulcer: 0.33
  lower_limb_pain: 0.5
  itching: 0.35
  hyperpigmentation: 0.5
  skin_induration: 0.22
  telangiectasia: 0.3
  venous_reflux: 0.9
  obesity: 0.5
  venous_thromboembolism: 0.2
  multiparity: 0.2
  muscle_cramps: 0.22
  raised_jugular_venous_pressure: 0.02
  reduced_limb_pulses: 0.05
  orthopnoea: 0.02
  fever: 0.02
settled_by: [Venous duplex ultrasound, Ankle-brachial index]
treatments: [lifestyle, supportive, interventional]
