# Model-written; not reviewed by a clinician.
name: Trichomoniasis
synonyms: [Trichomonas vaginitis, Trichomonas vaginalis infection, Trichomonal vaginitis, Trichomonas infection,
  Trichomonas]
icd10cm: A59.01
urgency: routine
department: gynaecology
summary: >-
  A sexually active woman with a new partner and unprotected intercourse has profuse, frothy, yellow-green, malodorous
  vaginal discharge with itching, burning, dysuria and painful intercourse. The vulva and vagina are inflamed, and the
  cervix is friable with punctate red spots like a strawberry. Vaginal pH is above 4.5. Saline wet mount shows motile,
  pear-shaped flagellated organisms and many white cells.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0, teen: 0.4, young: 1, middle: 0.45, old: 0.03}
female_share: 0.9
course: [days, weeks]
findings:
  vaginal_discharge: 0.92
  frothy_discharge: 0.72
  foul_vaginal_discharge: 0.6
  motile_trichomonads: 0.68
  vulvar_itching: 0.58
  strawberry_cervix: 0.38
  high_vaginal_ph: 0.55
  vulvar_erythema: 0.42
  dysuria: 0.32
  dyspareunia: 0.32
  friable_cervix: 0.25
  sexually_active: 0.82
  unprotected_sex: 0.48
  multiple_partners: 0.38
  postcoital_bleeding: 0.12
  fever: 0.02
  clue_cells: 0.04
  fishy_discharge: 0.28
settled_by: [Trichomonas NAAT or saline wet mount]
treatments: [antibiotics]
