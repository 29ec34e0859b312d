# Model-written; not reviewed by a clinician.
name: Morphoea
synonyms: [Morphea, Localized scleroderma, Linear scleroderma, Circumscribed scleroderma]
icd10cm: L94.0
urgency: routine
department: dermatology
summary: >-
  A child or woman has one or a few slowly enlarging, firm, bound-down, shiny ivory plaques with a lilac border on the
  trunk, or a linear band along a limb or the forehead. The patches lose hair and later turn brown and atrophic.
  Fingers, nailfolds and internal organs are normal. Biopsy shows thick, closely packed dermal collagen.
per_100k: 2
age: {newborn: 0, infant: 0.05, child: 0.9, teen: 0.8, young: 0.8, middle: 1, old: 0.6}
female_share: 0.75
course: [months, years]
findings:
  sclerotic_plaque: 0.8
  skin_thickening: 0.8
  skin_induration: 0.65
  skin_plaques: 0.85
  truncal_rash: 0.45
  hyperpigmentation: 0.4
  skin_atrophy: 0.35
  linear_lesions: 0.22
  antinuclear_antibody: 0.3
  raynaud_phenomenon: 0.02
  sclerodactyly: 0.01
settled_by: [Skin biopsy]
treatments: [medication]
