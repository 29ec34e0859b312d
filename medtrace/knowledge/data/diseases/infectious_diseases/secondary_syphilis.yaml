# Model-written; not reviewed by a clinician.
name: Secondary syphilis
synonyms: [Secondary lues]
icd10cm: A51.39
urgency: urgent
department: infectious_diseases
is_a: syphilis
summary: >-
  Weeks to months after a painless genital sore healed, a sexually active adult has low fever, malaise, sore throat and
  a widespread, nonitchy, copper-colored maculopapular rash that includes the palms and soles. There is generalized
  nontender lymphadenopathy including epitrochlear nodes, gray mucous patches, flat moist condylomata lata and
  moth-eaten hair loss. The RPR titer is high and treponemal antibody positive.
per_100k: 9
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.5, old: 0.05}
female_share: 0.24
course: [days, weeks]
findings:
  rash: 0.92
  maculopapular_rash: 0.75
  palm_sole_rash: 0.72
  truncal_rash: 0.55
  generalised_rash: 0.5
  generalised_lymphadenopathy: 0.55
  fever: 0.42
  malaise: 0.5
  sore_throat: 0.28
  headache: 0.25
  condylomata_lata: 0.25
  patchy_hair_loss: 0.14
  oral_ulcers: 0.15
  painless_genital_ulcer: 0.28
  unprotected_sex: 0.62
  multiple_partners: 0.55
  sex_with_men: 0.42
  hiv_infection: 0.25
  syphilis_serology: 0.98
  itching: 0.12
  vesicles: 0.01
settled_by: [RPR and treponemal antibody test]
treatments: [antibiotics]
