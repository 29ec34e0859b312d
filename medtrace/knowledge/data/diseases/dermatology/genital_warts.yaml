# Model-written; not reviewed by a clinician.
name: Genital warts
synonyms: [Condyloma acuminatum, Condylomata acuminata, Condyloma acuminata, Anogenital warts, Venereal warts,
  Anal warts]
icd10cm: A63.0
urgency: routine
department: dermatology
summary: >-
  A sexually active young adult notices painless, soft, flesh-colored or pink growths on the vulva, penis or perianal
  skin that have multiplied over weeks to months. They are pedunculated or cauliflower-like papules that may itch or
  bleed with friction and turn white with acetic acid. There is no ulcer or lymphadenopathy. Biopsy shows papillomatosis
  with koilocytes, from HPV types 6 and 11.
per_100k: 130
age: {newborn: 0, infant: 0.005, child: 0.01, teen: 0.25, young: 1, middle: 0.25, old: 0.04}
female_share: 0.48
course: [weeks, months]
findings:
  genital_warty_lesions: 0.88
  verrucous_lesion: 0.72
  papules: 0.62
  vulvar_lesion: 0.3
  itching: 0.28
  bleeding_skin_lesion: 0.1
  unprotected_sex: 0.58
  multiple_partners: 0.58
  hpv_test: 0.45
  abnormal_smear: 0.2
  hiv_infection: 0.08
  smoking: 0.32
  genital_ulcer: 0.02
  syphilis_serology: 0.03
  fever: 0.01
  painful_skin_lesion: 0.04
settled_by: [Clinical diagnosis]
treatments: [medication, interventional]
