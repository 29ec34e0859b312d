# Model-written; not reviewed by a clinician.
name: Vitiligo
synonyms: [Vitiligo vulgaris, Nonsegmental vitiligo, Segmental vitiligo]
icd10cm: L80
urgency: routine
department: dermatology
summary: >-
  A child or young adult, often with autoimmune thyroid disease, type 1 diabetes or pernicious anemia, has slowly
  spreading, symmetric, sharply demarcated, chalk-white patches on the hands, around the mouth and eyes, and over the
  elbows, knees and genitals. They are flat, smooth and symptomless with normal sensation, and glow under a Wood lamp.
  Biopsy shows absent melanocytes.
per_100k: 40
age: {newborn: 0, infant: 0.03, child: 0.7, teen: 1, young: 1, middle: 0.6, old: 0.3}
female_share: 0.52
course: [months, years]
findings:
  depigmented_patches: 0.92
  hypopigmentation: 0.98
  well_demarcated_lesion: 0.55
  macules: 0.45
  hand_rash: 0.4
  facial_rash: 0.4
  known_autoimmune_disease: 0.22
  dx.hashimoto_thyroiditis: 0.15
  dx.hypothyroidism: 0.12
  dx.type_1_diabetes: 0.06
  koebner_phenomenon: 0.15
  itching: 0.07
  skin_scaling: 0.02
settled_by: [Clinical diagnosis with Wood lamp, Thyroid function tests]
treatments: [medication]
