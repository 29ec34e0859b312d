# Model-written; not reviewed by a clinician.
name: Varicocele
synonyms: [Scrotal varices, Pampiniform plexus varicosity]
icd10cm: I86.1
urgency: routine
department: urology
summary: >-
  An adolescent or young man has a dull ache or heaviness in the left side of the scrotum that is worse after standing
  and eases on lying down, or presents with infertility. A soft, nontender mass like a bag of worms lies above the
  testis, enlarges with Valsalva, empties when supine and does not transilluminate. The testis may be small. Ultrasound
  shows dilated pampiniform veins with reflux.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.04, teen: 1, young: 0.9, middle: 0.2, old: 0.08}
female_share: 0
only: {sex: M}
course: [months, years]
findings:
  bag_of_worms: 0.92
  scrotal_swelling: 0.68
  scrotal_heaviness: 0.52
  scrotal_pain: 0.42
  infertility: 0.35
  abnormal_semen_analysis: 0.35
  small_testes: 0.22
  cough_impulse: 0.22
  transilluminates: 0.02
  scrotal_erythema: 0.01
  fever: 0.01
settled_by: [Examination standing with Valsalva, Scrotal Doppler ultrasound]
treatments: [observation, surgery, interventional]
