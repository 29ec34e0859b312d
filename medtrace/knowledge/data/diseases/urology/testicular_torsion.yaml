# Model-written; not reviewed by a clinician.
name: Testicular torsion
synonyms: [Torsion of the testis, Spermatic cord torsion, Torsion of testicle, Torsion of testis]
icd10cm: N44.00
urgency: emergency
department: urology
summary: >-
  An adolescent boy has sudden severe pain in one testicle, often waking him from sleep or after sport, radiating to the
  lower abdomen, with nausea and vomiting. The testis is swollen, exquisitely tender, high-riding and lies horizontally.
  The cremasteric reflex is absent and elevation gives no relief. There is no fever or dysuria, urinalysis is normal,
  and Doppler ultrasound shows reduced or absent blood flow.
per_100k: 5
age: {newborn: 0.25, infant: 0.05, child: 0.15, teen: 1, young: 0.2, middle: 0.015, old: 0.003}
female_share: 0
only: {sex: M}
course: [hours]
findings:
  scrotal_pain: 0.97
  sudden_onset: 0.85
  testicular_tenderness: 0.92
  scrotal_swelling: 0.75
  high_riding_testis: 0.68
  absent_cremasteric_reflex: 0.85
  nausea: 0.65
  vomiting: 0.55
  lower_abdominal_pain: 0.32
  scrotal_erythema: 0.42
  reduced_testicular_flow: 0.92
  sports_activity: 0.2
  prehn_sign: 0.05
  fever: 0.05
  dysuria: 0.02
  pyuria: 0.02
  increased_testicular_flow: 0.01
settled_by: [Immediate surgical exploration, Scrotal Doppler ultrasound]
treatments: [surgery]
