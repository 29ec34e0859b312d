# Model-written; not reviewed by a clinician.
name: Syphilis
synonyms: [Treponema pallidum infection, Lues, Latent syphilis, Acquired syphilis]
icd10cm: A53.9
urgency: urgent
department: infectious_diseases
summary: >-
  A sexually active adult with unprotected sex or several partners, often a man who has sex with men or has HIV, has
  reactive RPR and treponemal tests. Many have no symptoms and are found on screening or in pregnancy. Others recall or
  still have a painless genital ulcer, a rash on the trunk, palms and soles, or painless enlarged lymph nodes.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.55, old: 0.12}
female_share: 0.3
course: [weeks, months]
findings:
  syphilis_serology: 0.98
  unprotected_sex: 0.62
  multiple_partners: 0.55
  sex_with_men: 0.38
  hiv_infection: 0.2
  previous_sti: 0.32
  painless_genital_ulcer: 0.3
  maculopapular_rash: 0.28
  palm_sole_rash: 0.25
  painless_lymphadenopathy: 0.3
  pregnancy: 0.1
  sex_work: 0.1
  spirochaetes: 0.15
  fever: 0.12
settled_by: [RPR and treponemal antibody test]
treatments: [antibiotics]
