# Model-written; not reviewed by a clinician.
name: Vesicovaginal fistula
synonyms: [Obstetric fistula, Bladder-vaginal fistula]
icd10cm: N82.0
urgency: routine
department: gynaecology
summary: >-
  Days to weeks after a hysterectomy, cesarean delivery or prolonged obstructed labor, or years after pelvic radiation,
  a woman has continuous painless leakage of clear fluid from the vagina, day and night, unrelated to effort or urge.
  The vulva is irritated and smells of urine. Speculum examination shows pooling and a small red opening on the anterior
  wall. Dye placed in the bladder stains a vaginal tampon.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 0.9, middle: 1, old: 0.45}
female_share: 1
only: {sex: F}
course: [weeks, months]
findings:
  continuous_leakage: 0.92
  urinary_incontinence: 0.95
  vaginal_discharge: 0.48
  vaginal_dye_leak: 0.82
  recent_surgery: 0.52
  prolonged_labour: 0.28
  postpartum: 0.25
  pelvic_irradiation: 0.13
  vulvar_erythema: 0.3
  recurrent_uti: 0.22
  urinary_urgency: 0.05
  raised_residual_volume: 0.02
  fever: 0.04
settled_by: [Bladder dye test, Cystoscopy]
treatments: [surgery]
