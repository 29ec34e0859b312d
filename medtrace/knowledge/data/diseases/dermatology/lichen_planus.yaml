# Model-written; not reviewed by a clinician.
name: Lichen planus
synonyms: [Lichen ruber planus, Oral lichen planus]
icd10cm: L43.9
urgency: routine
department: dermatology
summary: >-
  A middle-aged adult, sometimes with hepatitis C, has very itchy, shiny, violaceous, flat-topped polygonal papules and
  plaques on the flexor wrists, ankles and shins. Fine lacy white lines cross the papules and the buccal mucosa, which
  may be eroded and sore. Lesions follow scratch lines and heal with pigmentation. Biopsy shows hypergranulosis,
  sawtooth rete ridges and a band-like lymphocytic infiltrate at the dermoepidermal junction.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.58
course: [weeks, months]
findings:
  rash: 0.85
  purple_polygonal_papules: 0.82
  itching: 0.82
  wickham_striae: 0.6
  hand_rash: 0.55
  leg_rash: 0.45
  skin_plaques: 0.4
  violaceous_lesions: 0.35
  oral_white_patch: 0.3
  oral_ulcers: 0.15
  koebner_phenomenon: 0.2
  nail_changes: 0.1
  hyperpigmentation: 0.2
  dx.hepatitis_c: 0.15
  interface_dermatitis: 0.85
  fever: 0.01
settled_by: [Skin biopsy, Hepatitis C serology]
treatments: [medication]
