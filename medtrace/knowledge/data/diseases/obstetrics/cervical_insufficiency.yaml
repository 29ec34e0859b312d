# Model-written; not reviewed by a clinician.
name: Cervical insufficiency
synonyms: [Cervical incompetence, Incompetent cervix]
icd10cm: O34.30
urgency: urgent
department: obstetrics
summary: >-
  A woman in the second trimester has vague pelvic pressure, more discharge or light spotting without contractions. She
  has had earlier painless mid-trimester losses, a cone biopsy or a connective tissue disorder. The cervix is soft,
  effaced and dilated, with membranes bulging through the os. Transvaginal ultrasound shows a cervix shorter than 25
  millimeters with funneling and a live fetus.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0, teen: 0.04, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.95
  mid_pregnancy: 0.78
  short_cervix: 0.75
  open_cervical_os: 0.68
  previous_miscarriage: 0.55
  recurrent_miscarriage: 0.28
  cervical_surgery: 0.35
  pelvic_pressure: 0.42
  vaginal_discharge: 0.25
  vaginal_bleeding: 0.22
  fetal_heartbeat: 0.45
  uterine_instrumentation: 0.15
  uterine_contractions: 0.03
  fever: 0.01
settled_by: [Transvaginal cervical length, Speculum examination]
treatments: [surgery, medication]
