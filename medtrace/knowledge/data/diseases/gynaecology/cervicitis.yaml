# Model-written; not reviewed by a clinician.
name: Cervicitis
synonyms: [Acute cervicitis, Mucopurulent cervicitis, Endocervicitis]
icd10cm: N72
urgency: routine
department: gynaecology
summary: >-
  A sexually active young woman with a new partner has yellow vaginal discharge and spotting after intercourse,
  sometimes with dysuria or discomfort during sex. Speculum examination shows a red, swollen cervix that bleeds when
  touched, with mucopurulent discharge from the os. She is afebrile, and the uterus and adnexa are nontender. Wet mount
  shows many white cells, and testing often detects chlamydia or gonorrhea.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0, teen: 0.6, young: 1, middle: 0.15, old: 0.01}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  vaginal_discharge: 0.82
  purulent_cervical_discharge: 0.72
  friable_cervix: 0.72
  postcoital_bleeding: 0.48
  sexually_active: 0.85
  unprotected_sex: 0.52
  multiple_partners: 0.42
  dyspareunia: 0.28
  dysuria: 0.22
  intermenstrual_bleeding: 0.22
  chlamydia_test: 0.32
  gonococcus: 0.18
  fever: 0.02
  adnexal_tenderness: 0.03
  cervical_motion_tenderness: 0.07
settled_by: [Chlamydia and gonorrhoea NAAT, Speculum examination and wet mount]
treatments: [antibiotics]
