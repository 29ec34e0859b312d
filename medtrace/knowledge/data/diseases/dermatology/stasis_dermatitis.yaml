# Model-written; not reviewed by a clinician.
name: Stasis dermatitis
synonyms: [Venous eczema, Venous stasis dermatitis, Gravitational eczema, Varicose eczema]
icd10cm: I87.2
urgency: routine
department: dermatology
summary: >-
  An older, often obese adult with varicose veins or previous venous thrombosis has months of itchy, red-brown, scaly
  skin on both lower legs, worst around the medial ankles. There is pitting edema that increases through the day,
  hemosiderin pigmentation, weeping or crusting and sometimes a shallow ulcer. Pulses are present and the patient is
  afebrile. Duplex ultrasound shows venous reflux.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.45, old: 1}
female_share: 0.55
course: [months, years]
findings:
  leg_rash: 0.85
  venous_skin_changes: 0.8
  peripheral_oedema: 0.88
  itching: 0.7
  skin_erythema: 0.7
  skin_scaling: 0.6
  hyperpigmentation: 0.6
  varicose_veins: 0.55
  eczematous_rash: 0.3
  weeping_skin: 0.25
  leg_heaviness: 0.35
  leg_ulcer: 0.2
  obesity: 0.45
  venous_reflux: 0.6
  venous_thromboembolism: 0.15
  fever: 0.02
settled_by: [Clinical diagnosis, Venous duplex ultrasound]
treatments: [lifestyle, medication]
