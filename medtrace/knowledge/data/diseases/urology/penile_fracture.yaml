# Model-written; not reviewed by a clinician.
name: Penile fracture
synonyms: [Fracture of the penis, Rupture of the corpus cavernosum, Tunica albuginea rupture]
icd10cm: S39.840A
urgency: emergency
department: urology
summary: >-
  During vigorous intercourse a man hears a snap or pop as the erect penis bends, with sudden severe pain and immediate
  loss of the erection. The shaft quickly becomes swollen, purple and deviated to one side, like an eggplant. Blood at
  the meatus or inability to void suggests that the urethra is also torn. Ultrasound shows a defect in the tunica
  albuginea with hematoma.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0, teen: 0.08, young: 1, middle: 0.6, old: 0.06}
female_share: 0
only: {sex: M}
course: [hours]
findings:
  penile_snap: 0.88
  penile_pain: 0.95
  penile_swelling: 0.92
  popping_sensation: 0.62
  bruising: 0.78
  penile_curvature: 0.55
  sudden_onset: 0.82
  sexually_active: 0.82
  blood_at_meatus: 0.14
  urinary_retention: 0.1
  prolonged_erection: 0.02
settled_by: [Clinical diagnosis, Retrograde urethrogram if blood at the meatus]
treatments: [surgery]
