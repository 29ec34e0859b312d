# Model-written; not reviewed by a clinician.
name: Torsion of testicular appendage
synonyms: [Torsion of the appendix testis, Torsion of hydatid of Morgagni, Appendix testis torsion]
icd10cm: N44.03
urgency: urgent
department: urology
summary: >-
  A boy of seven to twelve has a day or two of moderate pain on one side of the scrotum, without vomiting, fever or
  urinary symptoms. Tenderness is confined to a small nodule at the upper pole of the testis, seen through the skin as a
  blue dot. The testis lies normally and the cremasteric reflex is present. Doppler ultrasound shows normal or increased
  testicular flow.
per_100k: 4
age: {newborn: 0, infant: 0.03, child: 1, teen: 0.45, young: 0.02, middle: 0, old: 0}
female_share: 0
only: {sex: M}
course: [hours, days]
findings:
  scrotal_pain: 0.98
  blue_dot_sign: 0.62
  testicular_tenderness: 0.62
  scrotal_swelling: 0.52
  scrotal_erythema: 0.38
  increased_testicular_flow: 0.42
  sudden_onset: 0.35
  vomiting: 0.04
  fever: 0.03
  absent_cremasteric_reflex: 0.04
  high_riding_testis: 0.02
  pyuria: 0.02
  reduced_testicular_flow: 0.01
settled_by: [Scrotal Doppler ultrasound]
treatments: [supportive]
