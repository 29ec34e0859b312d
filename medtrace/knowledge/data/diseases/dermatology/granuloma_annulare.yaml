# Model-written; not reviewed by a clinician.
name: Granuloma annulare
synonyms: [Localized granuloma annulare]
icd10cm: L92.0
urgency: routine
department: dermatology
summary: >-
  A well child or woman, sometimes with diabetes, has slowly expanding rings of firm, smooth, skin-colored or pink
  papules on the backs of the hands, feet or ankles. The center is flat and clear, the surface has no scale, and there
  is little or no itch. Antifungal cream has not helped. Biopsy shows palisading histiocytes around degenerated collagen
  and mucin.
per_100k: 35
age: {newborn: 0, infant: 0.02, child: 0.6, teen: 0.5, young: 0.8, middle: 1, old: 0.6}
female_share: 0.7
course: [weeks, months]
findings:
  annular_lesion: 0.92
  papules: 0.65
  skin_plaques: 0.55
  hand_rash: 0.55
  foot_rash: 0.35
  rash: 0.7
  skin_erythema: 0.4
  diabetes: 0.18
  necrobiotic_granuloma: 0.85
  itching: 0.12
  skin_scaling: 0.03
  koh_hyphae: 0.01
settled_by: [Clinical diagnosis, Skin biopsy]
treatments: [observation, medication]
