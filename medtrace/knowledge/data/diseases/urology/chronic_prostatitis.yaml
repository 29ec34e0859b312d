# Model-written; not reviewed by a clinician.
name: Chronic prostatitis
synonyms: [Chronic bacterial prostatitis, Chronic nonbacterial prostatitis, Prostatodynia,
  Chronic prostatitis/chronic pelvic pain syndrome]
icd10cm: N41.1
urgency: routine
department: urology
implies: known_prostatitis
summary: >-
  A young or middle-aged man has more than three months of aching in the perineum, testicles, penis or lower back, with
  pain on ejaculation, frequency, dysuria and sometimes blood in the semen. He has no fever, and the prostate is normal
  or mildly tender. Urine culture is usually negative, though some have repeated infections with one organism. Prostatic
  secretions after massage may contain leukocytes.
per_100k: 70
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 0.85, middle: 1, old: 0.5}
female_share: 0
only: {sex: M}
course: [months, years]
findings:
  perineal_pain: 0.82
  pelvic_pain: 0.52
  painful_ejaculation: 0.58
  dysuria: 0.52
  urinary_frequency: 0.55
  urinary_urgency: 0.38
  scrotal_pain: 0.35
  low_back_pain: 0.28
  voiding_difficulty: 0.38
  tender_prostate: 0.42
  prostatic_fluid_leucocytes: 0.48
  recurrent_uti: 0.22
  haematospermia: 0.14
  impotence: 0.22
  positive_urine_culture: 0.15
  fever: 0.03
  prostate_nodule: 0.02
settled_by: [Urine culture before and after prostatic massage]
treatments: [medication, antibiotics, physiotherapy]
