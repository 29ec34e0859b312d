# Model-written; not reviewed by a clinician.
name: Uterine fibroids
synonyms: [Uterine leiomyoma, Leiomyomata uteri, Uterine myoma, Fibroid uterus, Submucosal leiomyoma, Fibroids]
icd10cm: D25.9
urgency: routine
department: gynaecology
summary: >-
  A woman in her thirties or forties, often of African ancestry, has heavy, prolonged periods with clots, pelvic
  pressure, urinary frequency and constipation, or infertility. She is tired and pale from iron deficiency. The uterus
  is enlarged, firm, mobile, nontender and irregular in contour. Ultrasound shows well-circumscribed hypoechoic masses
  in the myometrium, made up of whorled bundles of benign smooth muscle.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.7, middle: 1, old: 0.04}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  heavy_periods: 0.75
  irregular_uterus: 0.58
  enlarged_uterus: 0.8
  myometrial_mass: 0.55
  pelvic_pressure: 0.38
  urinary_frequency: 0.28
  constipation: 0.18
  dysmenorrhoea: 0.32
  low_haemoglobin: 0.42
  microcytosis: 0.25
  fatigue: 0.32
  african_ancestry: 0.3
  infertility: 0.15
  pelvic_pain: 0.28
  abdominal_mass: 0.18
  intermenstrual_bleeding: 0.15
  dyspareunia: 0.12
  fever: 0.01
  postmenopausal: 0.03
settled_by: [Pelvic ultrasound, Blood count]
treatments: [medication, surgery, interventional, observation]
