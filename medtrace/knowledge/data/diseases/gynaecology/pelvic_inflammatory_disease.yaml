# Model-written; not reviewed by a clinician.
name: Pelvic inflammatory disease
synonyms: [PID, Acute salpingitis, Salpingitis, Acute pelvic inflammatory disease, Fitz-Hugh-Curtis syndrome]
icd10cm: N73.9
urgency: urgent
department: gynaecology
summary: >-
  A sexually active young woman with new or multiple partners and inconsistent condom use has several days of bilateral
  lower abdominal pain, fever, vaginal discharge and painful intercourse, often just after menses. There is mucopurulent
  cervical discharge with cervical motion, uterine and adnexal tenderness. Right upper quadrant pain indicates
  perihepatitis. The white count is raised, the pregnancy test is negative and chlamydia or gonorrhea is often detected.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0, teen: 0.7, young: 1, middle: 0.12, old: 0.005}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  lower_abdominal_pain: 0.82
  pelvic_pain: 0.48
  cervical_motion_tenderness: 0.85
  adnexal_tenderness: 0.65
  uterine_tenderness: 0.38
  fever: 0.65
  vaginal_discharge: 0.72
  purulent_cervical_discharge: 0.52
  sexually_active: 0.82
  multiple_partners: 0.48
  unprotected_sex: 0.52
  dyspareunia: 0.32
  leucocytosis: 0.52
  nausea: 0.32
  chlamydia_test: 0.22
  gonococcus: 0.18
  previous_sti: 0.25
  friable_cervix: 0.22
  dysuria: 0.18
  intermenstrual_bleeding: 0.15
  ruq_pain: 0.08
  raised_hcg: 0.02
  adnexal_mass: 0.05
  rebound_tenderness: 0.2
settled_by: [Pelvic examination, Chlamydia and gonorrhoea NAAT with pregnancy test, Pelvic ultrasound]
treatments: [antibiotics]
