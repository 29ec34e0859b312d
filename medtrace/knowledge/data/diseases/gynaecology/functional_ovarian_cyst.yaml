# Model-written; not reviewed by a clinician.
name: Functional ovarian cyst
synonyms: [Follicular cyst, Corpus luteum cyst, Simple ovarian cyst, Follicular ovarian cyst, Physiological ovarian
  cyst, Ovarian cyst]
icd10cm: N83.209
urgency: routine
department: gynaecology
summary: >-
  A woman of reproductive age has mild, dull, one-sided pelvic pain or a slightly delayed period, or a cyst is found
  incidentally. There is a smooth, mobile, mildly tender adnexal mass, and she is afebrile with a soft abdomen. The
  pregnancy test is negative. Ultrasound shows a thin-walled, unilocular, anechoic ovarian cyst of three to eight
  centimeters with normal blood flow, which resolves within a few cycles.
per_100k: 200
age: {newborn: 0.02, infant: 0.005, child: 0.02, teen: 0.6, young: 1, middle: 0.35, old: 0.02}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  simple_ovarian_cyst: 0.85
  adnexal_mass: 0.9
  pelvic_pain: 0.48
  lower_abdominal_pain: 0.42
  adnexal_tenderness: 0.35
  irregular_periods: 0.18
  pelvic_pressure: 0.18
  dyspareunia: 0.12
  bloating: 0.12
  fever: 0.01
  vomiting: 0.04
  absent_ovarian_flow: 0.01
  complex_ovarian_mass: 0.03
  raised_hcg: 0.03
settled_by: [Transvaginal ultrasound, Pregnancy test]
treatments: [observation]
