# Model-written; not reviewed by a clinician.
name: Necrobiosis lipoidica
synonyms: [Necrobiosis lipoidica diabeticorum]
icd10cm: L92.1
urgency: routine
department: dermatology
summary: >-
  A woman with long-standing diabetes has slowly enlarging, painless, well-demarcated plaques on both shins. They began
  as red-brown papules and now have a shiny, waxy, yellow-brown atrophic center with visible telangiectasias and a
  raised violaceous rim. Minor injury may cause ulceration. Biopsy shows layered palisading granulomas around
  degenerated collagen through the dermis.
per_100k: 2
age: {newborn: 0, infant: 0.005, child: 0.05, teen: 0.3, young: 1, middle: 1, old: 0.8}
female_share: 0.78
course: [months, years]
findings:
  yellow_atrophic_plaque: 0.85
  skin_plaques: 0.92
  leg_rash: 0.88
  diabetes: 0.68
  telangiectasia: 0.55
  skin_atrophy: 0.6
  well_demarcated_lesion: 0.5
  leg_ulcer: 0.22
  necrobiotic_granuloma: 0.85
  hyperglycaemia: 0.4
  fever: 0.01
settled_by: [Skin biopsy, HbA1c]
treatments: [medication]
