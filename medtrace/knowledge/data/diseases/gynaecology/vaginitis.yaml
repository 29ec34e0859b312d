# Model-written; not reviewed by a clinician.
name: Vaginitis
synonyms: [Vulvovaginitis]
icd10cm: N76.0
urgency: routine
department: gynaecology
term: known_vaginitis
summary: >-
  There is vaginal discharge with itching, soreness or odor, without fever or pelvic pain. A swab shows the cause.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.7, old: 0.35}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  vaginal_discharge: 0.88
  vulvar_itching: 0.6
  vulvar_erythema: 0.45
  dysuria: 0.22
  dyspareunia: 0.22
  fever: 0.01
  cervical_motion_tenderness: 0.01
settled_by: ['Vaginal pH, microscopy and swabs']
treatments: [medication, antibiotics]
