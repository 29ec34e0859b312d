# Model-written; not reviewed by a clinician.
name: Cutaneous warts
synonyms: [Verruca vulgaris, Common wart, Plantar wart, Verruca plantaris, Viral wart, Flat warts, Warts, Verruca]
icd10cm: B07.9
urgency: routine
department: dermatology
summary: >-
  A child or young adult has one or more firm, skin-colored, rough, cauliflower-like papules on the fingers, hands,
  knees or soles that have grown slowly over months. They interrupt the skin lines and show tiny black dots that bleed
  on paring. Plantar lesions hurt on walking. Biopsy shows hyperkeratosis, papillomatosis and koilocytes.
per_100k: 700
age: {newborn: 0, infant: 0.02, child: 0.9, teen: 1, young: 0.45, middle: 0.2, old: 0.1}
female_share: 0.5
course: [months, years]
findings:
  verrucous_lesion: 0.9
  papules: 0.78
  hand_rash: 0.55
  foot_rash: 0.28
  black_dots_in_lesion: 0.45
  foot_pain: 0.15
  hpv_test: 0.25
  shared_sports_facilities: 0.12
  immunosuppression: 0.06
  itching: 0.06
  umbilicated_papules: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication, interventional]
