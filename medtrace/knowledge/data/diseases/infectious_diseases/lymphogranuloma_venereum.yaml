# Model-written; not reviewed by a clinician.
name: Lymphogranuloma venereum
synonyms: [LGV, Chlamydia trachomatis L1-L3 infection, Lymphogranuloma inguinale]
icd10cm: A55
urgency: urgent
department: infectious_diseases
summary: >-
  A man who has sex with men, or a traveler to the tropics, had a small painless genital ulcer that healed in days. Two
  to six weeks later he has fever and large, painful, matted inguinal and femoral nodes, divided by a groove, that
  become fluctuant and drain. Rectal infection causes pain, tenesmus and bloody discharge. Nucleic acid testing shows
  Chlamydia trachomatis serovars L1 to L3.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.65, old: 0.05}
female_share: 0.12
course: [weeks]
findings:
  inguinal_lymphadenopathy: 0.82
  tender_lymphadenopathy: 0.75
  bubo: 0.5
  groove_sign: 0.22
  painless_genital_ulcer: 0.45
  groin_pain: 0.4
  sinus_tracts: 0.18
  fever: 0.45
  malaise: 0.4
  anal_pain: 0.28
  tenesmus: 0.22
  rectal_bleeding: 0.22
  sex_with_men: 0.55
  unprotected_sex: 0.72
  multiple_partners: 0.55
  hiv_infection: 0.35
  tropical_exposure: 0.28
  chlamydia_test: 0.9
  painful_genital_ulcer: 0.05
settled_by: [Chlamydia NAAT with LGV typing]
treatments: [antibiotics]
