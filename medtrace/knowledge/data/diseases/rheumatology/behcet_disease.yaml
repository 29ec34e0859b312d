# Model-written; not reviewed by a clinician.
name: Behçet disease
synonyms: [Behcet syndrome, Adamantiades-Behcet disease, Silk Road disease, Behcet's]
icd10cm: M35.2
urgency: urgent
department: rheumatology
summary: >-
  A young adult of Turkish, Middle Eastern or East Asian origin has recurrent painful mouth ulcers and scarring genital
  ulcers, with episodes of a painful red eye and blurred vision from uveitis. There are tender shin nodules, acne-like
  pustules, knee or ankle arthritis and sometimes venous thrombosis. A sterile pustule forms a day or two after a needle
  prick. Herpes and syphilis tests are negative.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.06, teen: 0.3, young: 1, middle: 0.35, old: 0.04}
female_share: 0.47
course: [months, years]
findings:
  oral_ulcers: 0.97
  aphthae: 0.68
  genital_ulcer: 0.8
  painful_genital_ulcer: 0.68
  uveitis: 0.55
  red_eye: 0.35
  blurred_vision: 0.35
  eye_pain: 0.25
  hypopyon: 0.12
  erythema_nodosum: 0.42
  pustules: 0.35
  pathergy: 0.45
  joint_pain: 0.48
  venous_thromboembolism: 0.18
  middle_east_exposure: 0.3
  mediterranean_ancestry: 0.25
  episodic_symptoms: 0.48
  fever: 0.2
  raised_esr: 0.58
  hsv_test: 0.01
  antinuclear_antibody: 0.04
  vision_loss: 0.18
  acne: 0.3
settled_by: [Clinical criteria, Pathergy test, Slit-lamp examination]
treatments: [medication, immunotherapy]
