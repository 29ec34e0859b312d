# Model-written; not reviewed by a clinician.
name: Tinea versicolor
synonyms: [Pityriasis versicolor]
icd10cm: B36.0
urgency: routine
department: dermatology
summary: >-
  A teenager or young adult in hot, humid weather notices many pale, pink or tan oval macules merging into patches on
  the upper back, chest and shoulders. They fail to tan after a beach holiday, show fine scale when scraped, and itch
  little. Potassium hydroxide preparation shows short hyphae and round yeast like spaghetti and meatballs.
per_100k: 150
age: {newborn: 0, infant: 0.01, child: 0.12, teen: 1, young: 1, middle: 0.3, old: 0.06}
female_share: 0.45
course: [weeks, months]
findings:
  hypopigmentation: 0.75
  macules: 0.72
  truncal_rash: 0.9
  skin_scaling: 0.65
  hyperpigmentation: 0.25
  spaghetti_and_meatballs: 0.85
  koh_hyphae: 0.35
  sun_exposure: 0.35
  itching: 0.28
  sweating: 0.18
  tropical_exposure: 0.15
  fever: 0.01
settled_by: [Potassium hydroxide scraping]
treatments: [medication]
