# Model-written; not reviewed by a clinician.
name: Bacterial vaginosis
synonyms: [Gardnerella vaginitis, Gardnerella vaginalis infection, Nonspecific vaginitis, BV, Gardnerella vaginosis]
icd10cm: N76.0
urgency: routine
department: gynaecology
is_a: vaginitis
summary: >-
  A sexually active woman has a thin, homogeneous, gray-white vaginal discharge with a fishy odor that is worse after
  intercourse. She may douche or have a new partner. There is little itching or pain, and the vaginal walls and cervix
  are not inflamed. Vaginal pH is above 4.5, adding potassium hydroxide releases an amine odor, and wet mount shows clue
  cells coated with bacteria.
per_100k: 700
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.4, young: 1, middle: 0.35, old: 0.04}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  vaginal_discharge: 0.96
  fishy_discharge: 0.82
  foul_vaginal_discharge: 0.58
  clue_cells: 0.72
  high_vaginal_ph: 0.65
  sexually_active: 0.68
  multiple_partners: 0.25
  unprotected_sex: 0.28
  vulvar_itching: 0.14
  vulvar_erythema: 0.03
  dyspareunia: 0.05
  fever: 0.01
  cervical_motion_tenderness: 0.01
settled_by: ["Wet mount, vaginal pH and whiff test"]
treatments: [antibiotics]
