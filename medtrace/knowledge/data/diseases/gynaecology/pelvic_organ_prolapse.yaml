# Model-written; not reviewed by a clinician.
name: Pelvic organ prolapse
synonyms: [Uterine prolapse, Cystocele, Rectocele, Uterovaginal prolapse, Vaginal vault prolapse, Procidentia,
  Anterior vaginal wall prolapse]
icd10cm: N81.9
urgency: routine
department: gynaecology
summary: >-
  An older, multiparous, often obese woman feels pelvic heaviness and a bulge at the vaginal opening that worsens with
  standing, coughing or straining and eases on lying down. She may leak urine, empty incompletely or need to press on
  the vagina to defecate. On Valsalva the anterior or posterior vaginal wall or the cervix descends to or beyond the
  introitus, sometimes with erosions.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.08, middle: 0.65, old: 1}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  vaginal_bulge: 0.88
  pelvic_pressure: 0.75
  multiparity: 0.68
  postmenopausal: 0.62
  stress_leakage: 0.35
  urinary_incontinence: 0.42
  incomplete_emptying: 0.3
  urinary_frequency: 0.25
  constipation: 0.3
  obesity: 0.38
  back_pain: 0.2
  dyspareunia: 0.18
  vaginal_atrophy: 0.2
  anterior_vaginal_wall_mass: 0.22
  fever: 0.01
settled_by: [Pelvic examination with Valsalva]
treatments: [physiotherapy, supportive, surgery]
