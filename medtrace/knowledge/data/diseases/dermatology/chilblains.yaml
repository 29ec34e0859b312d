# Model-written; not reviewed by a clinician.
name: Chilblains
synonyms: [Pernio, Perniosis]
icd10cm: T69.1XXA
urgency: routine
department: dermatology
summary: >-
  A thin young woman has itchy, burning, red to purple swollen papules on the toes or fingers that appear a day after
  exposure to damp cold and last one to three weeks. They recur each winter and may blister. Pulses are normal and the
  tissue was never frozen.
per_100k: 15
age: {newborn: 0, infant: 0.05, child: 0.3, teen: 0.9, young: 1, middle: 0.7, old: 0.6}
female_share: 0.72
course: [days, weeks]
findings:
  cold_exposure: 0.85
  violaceous_lesions: 0.7
  papules: 0.6
  skin_erythema: 0.7
  itching: 0.65
  painful_skin_lesion: 0.65
  foot_rash: 0.6
  hand_rash: 0.3
  blue_toes: 0.35
  localised_swelling: 0.55
  seasonal_symptoms: 0.35
  raynaud_phenomenon: 0.2
  underweight: 0.2
  skin_bullae: 0.08
  skin_ulcer: 0.06
  reduced_limb_pulses: 0.01
  frozen_skin: 0.01
settled_by: [Clinical diagnosis]
treatments: [lifestyle, medication]
