# Model-written; not reviewed by a clinician.
name: Vasa praevia
synonyms: [Vasa previa, Ruptured vasa previa]
icd10cm: O69.4XX0
urgency: emergency
department: obstetrics
summary: >-
  A woman at term has painless vaginal bleeding that starts just as the membranes rupture. Within minutes the fetal
  heart tracing shows bradycardia or a sinusoidal pattern, while the mother's vital signs stay normal and the uterus is
  soft and nontender. Risk factors are a velamentous cord, an accessory placental lobe, twins and in vitro
  fertilization. Doppler ultrasound shows fetal vessels crossing the internal os.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0, teen: 0.04, young: 1, middle: 0.12, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  pregnancy: 0.99
  late_pregnancy: 0.92
  vaginal_bleeding: 0.93
  painless_vaginal_bleeding: 0.52
  ruptured_membranes: 0.85
  fetal_distress: 0.88
  fetal_vessels_over_os: 0.38
  uterine_contractions: 0.45
  open_cervical_os: 0.32
  fertility_treatment: 0.15
  multiple_gestation: 0.1
  low_lying_placenta: 0.12
  hypotension: 0.02
  uterine_tenderness: 0.02
settled_by: [Fetal heart monitoring, Transvaginal colour Doppler ultrasound]
treatments: [surgery]
