# Model-written; not reviewed by a clinician.
name: Primary Raynaud disease
synonyms: [Raynaud disease, Raynaud's disease, Primary Raynaud phenomenon, Raynaud's]
icd10cm: I73.00
urgency: routine
department: rheumatology
implies: raynaud_phenomenon
summary: >-
  A healthy young woman has symmetric attacks in which the fingers turn white, then blue, then red on exposure to cold
  or stress, with numbness and tingling that resolve on rewarming. Between attacks the hands and pulses are normal, with
  no ulcers, skin thickening or joint swelling. Nailfold capillaries, ESR and antinuclear antibodies are normal.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.7, young: 1, middle: 0.35, old: 0.1}
female_share: 0.8
course: [months, years]
findings:
  raynaud_phenomenon: 0.97
  episodic_symptoms: 0.7
  paraesthesia: 0.55
  hand_numbness: 0.5
  hand_pain: 0.45
  emotional_stress: 0.2
  smoking: 0.25
  family_similar_illness: 0.25
  dx.migraine: 0.15
  digital_ulcers: 0.01
  sclerodactyly: 0.005
  abnormal_nailfold_capillaries: 0.02
  antinuclear_antibody: 0.06
  raised_esr: 0.03
  reduced_limb_pulses: 0.01
settled_by: [Clinical diagnosis, Nailfold capillaroscopy and antinuclear antibody]
treatments: [lifestyle, medication]
