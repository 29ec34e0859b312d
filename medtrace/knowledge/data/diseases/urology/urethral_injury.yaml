# Model-written; not reviewed by a clinician.
name: Urethral injury
synonyms: [Urethral rupture, Posterior urethral injury, Anterior urethral injury, Urethral trauma,
  Membranous urethral injury, Bulbar urethral injury, Urethral disruption]
icd10cm: S37.30XA
urgency: emergency
department: urology
summary: >-
  After a motor vehicle crash with pelvic fracture, or a fall astride a bar, a man has lower abdominal or perineal pain
  and cannot void despite the urge. There is blood at the urethral meatus, a butterfly perineal or scrotal hematoma, a
  distended bladder and a high-riding prostate on rectal examination. Retrograde urethrography shows contrast leaking
  from the membranous or bulbar urethra.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.6, young: 1, middle: 0.6, old: 0.3}
female_share: 0.04
course: [hours]
findings:
  trauma: 0.96
  blood_at_meatus: 0.85
  urinary_retention: 0.68
  perineal_haematoma: 0.58
  high_riding_prostate: 0.38
  distended_bladder: 0.48
  straddle_injury: 0.32
  pelvic_instability: 0.42
  fracture_seen: 0.55
  perineal_pain: 0.42
  pelvic_pain: 0.42
  gross_haematuria: 0.42
  scrotal_swelling: 0.3
  urethral_extravasation: 0.92
  bladder_extravasation: 0.08
settled_by: [Retrograde urethrogram]
treatments: [interventional, surgery]
