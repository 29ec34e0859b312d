# Model-written; not reviewed by a clinician.
name: Chancroid
synonyms: [Haemophilus ducreyi infection, Hemophilus ducreyi infection, Soft chancre, Ulcus molle]
icd10cm: A57
urgency: urgent
department: infectious_diseases
summary: >-
  Within ten days of unprotected sex, often with a sex worker in Africa, Asia or the Caribbean, a man has one or several
  deep, very painful, soft genital ulcers with ragged undermined edges and a gray-yellow purulent base that bleeds
  easily. Tender inguinal nodes on one side may suppurate and drain. Gram stain shows gram-negative rods in a school of
  fish pattern; syphilis and herpes tests are negative.
per_100k: 0.15
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.4, old: 0.04}
female_share: 0.18
course: [days, weeks]
findings:
  painful_genital_ulcer: 0.93
  ragged_purulent_ulcer: 0.72
  undermined_ulcer: 0.35
  inguinal_lymphadenopathy: 0.62
  tender_lymphadenopathy: 0.58
  bubo: 0.35
  unprotected_sex: 0.75
  multiple_partners: 0.52
  sex_work: 0.3
  tropical_exposure: 0.48
  haemophilus_ducreyi: 0.75
  gram_negative_rods: 0.4
  fever: 0.12
  genital_vesicles: 0.02
  syphilis_serology: 0.04
  indurated_clean_ulcer: 0.03
settled_by: [Haemophilus ducreyi culture or PCR, Syphilis and HSV tests]
treatments: [antibiotics]
