# Model-written; not reviewed by a clinician.
name: Onychomycosis
synonyms: [Tinea unguium, Fungal nail infection]
icd10cm: B35.1
urgency: routine
department: dermatology
summary: >-
  An older adult, often with diabetes or athlete's foot, has one or more toenails that have slowly become thick,
  yellow-brown, brittle and lifted from the bed, with crumbly debris beneath. It starts at the free edge of the great
  toe and is painless except in shoes. Potassium hydroxide preparation or stained clippings show fungal hyphae.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.1, young: 0.35, middle: 0.8, old: 1}
female_share: 0.42
course: [months, years]
findings:
  thick_discoloured_nails: 0.96
  onycholysis: 0.5
  koh_hyphae: 0.82
  dx.tinea_pedis: 0.3
  foot_rash: 0.25
  diabetes: 0.25
  skin_scaling: 0.25
  shared_sports_facilities: 0.15
  nail_pitting: 0.02
  fever: 0.01
settled_by: [Potassium hydroxide microscopy or PAS stain of clippings]
treatments: [medication]
