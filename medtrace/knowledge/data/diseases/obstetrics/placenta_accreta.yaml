# Model-written; not reviewed by a clinician.
name: Placenta accreta spectrum
synonyms: [Placenta accreta, Placenta increta, Placenta percreta, Morbidly adherent placenta]
icd10cm: O43.219
urgency: emergency
department: obstetrics
summary: >-
  A multiparous woman with previous cesarean deliveries or curettage, often with a low-lying placenta, delivers a baby
  but the placenta does not separate after 30 minutes. Attempts at manual removal find no cleavage plane, yield
  fragments and provoke torrential bleeding with shock. Prenatal ultrasound may show placental lacunae, loss of the
  clear zone and thin myometrium; invasion of the bladder causes hematuria.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 1, middle: 0.2, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  adherent_placenta: 0.88
  previous_caesarean: 0.8
  postpartum_bleeding: 0.6
  heavy_vaginal_bleeding: 0.55
  pregnancy: 0.72
  late_pregnancy: 0.58
  postpartum: 0.45
  multiparity: 0.55
  low_lying_placenta: 0.32
  uterine_instrumentation: 0.25
  retained_products: 0.25
  tachycardia: 0.45
  hypotension: 0.35
  haematuria: 0.06
  fever: 0.02
settled_by: [Ultrasound with Doppler, MRI, Findings at delivery]
treatments: [surgery, supportive]
