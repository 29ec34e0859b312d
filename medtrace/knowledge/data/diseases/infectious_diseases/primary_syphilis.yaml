# Model-written; not reviewed by a clinician.
name: Primary syphilis
synonyms: [Syphilitic chancre, Primary chancre, Hard chancre]
icd10cm: A51.0
urgency: urgent
department: infectious_diseases
is_a: syphilis
summary: >-
  About three weeks after unprotected sex with a new partner, a young adult notices a single painless ulcer on the
  penis, vulva, anus or lip. It has a clean base and a firm, raised, indurated border, with rubbery nontender inguinal
  lymph nodes on both sides. There is no fever. Dark-field microscopy shows motile spirochetes, and RPR and treponemal
  tests become positive.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.45, old: 0.05}
female_share: 0.2
course: [days, weeks]
findings:
  painless_genital_ulcer: 0.88
  genital_ulcer: 0.95
  indurated_clean_ulcer: 0.68
  inguinal_lymphadenopathy: 0.68
  painless_lymphadenopathy: 0.55
  unprotected_sex: 0.68
  multiple_partners: 0.58
  sex_with_men: 0.42
  hiv_infection: 0.18
  previous_sti: 0.28
  syphilis_serology: 0.8
  spirochaetes: 0.5
  painful_genital_ulcer: 0.05
  fever: 0.04
  genital_vesicles: 0.01
settled_by: [Syphilis serology, Dark-field microscopy or PCR]
treatments: [antibiotics]
