# Model-written; not reviewed by a clinician.
name: Porphyria cutanea tarda
synonyms: [Uroporphyrinogen decarboxylase deficiency]
icd10cm: E80.1
urgency: routine
department: dermatology
implies: known_porphyria
summary: >-
  A middle-aged adult with hepatitis C, heavy drinking, iron overload or estrogen use has fragile skin and blisters on
  the backs of the hands after sun exposure, healing with scars and milia. There is extra facial hair, darkened skin and
  tea-colored urine rich in uroporphyrin.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.3, middle: 1, old: 0.7}
female_share: 0.42
course: [weeks, months, years]
findings:
  skin_bullae: 0.85
  vesicles: 0.45
  photosensitivity: 0.65
  sun_exposed_distribution: 0.85
  hand_rash: 0.85
  skin_erosions: 0.55
  skin_scarring: 0.5
  hyperpigmentation: 0.5
  hypertrichosis: 0.55
  dark_urine: 0.35
  alcohol_excess: 0.55
  hepatitis_c_test: 0.45
  oestrogen_use: 0.15
  raised_uroporphyrin: 0.98
  raised_ferritin: 0.65
  raised_transaminases: 0.6
  subepidermal_blister: 0.85
  abdominal_pain: 0.03
settled_by: [Urine and plasma porphyrins]
treatments: [medication, lifestyle]
