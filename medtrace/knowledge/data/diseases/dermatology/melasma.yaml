# Model-written; not reviewed by a clinician.
name: Melasma
synonyms: [Chloasma, Mask of pregnancy]
icd10cm: L81.1
urgency: routine
department: dermatology
summary: >-
  A woman with darker skin who is pregnant or takes oral contraceptives gradually develops symmetric, flat, light to
  dark brown patches with irregular outlines on the cheeks, forehead, nose and upper lip. They darken with sun exposure.
  There is no itch, scale, redness or pain, and she is otherwise well.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0, teen: 0.05, young: 1, middle: 0.6, old: 0.05}
female_share: 0.92
course: [months, years]
findings:
  hyperpigmentation: 0.97
  facial_rash: 0.8
  macules: 0.5
  pregnancy: 0.38
  oral_contraceptive: 0.3
  sun_exposure: 0.5
  sun_exposed_distribution: 0.25
  hispanic_ancestry: 0.15
  itching: 0.02
  skin_scaling: 0.01
  joint_pain: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication, lifestyle]
