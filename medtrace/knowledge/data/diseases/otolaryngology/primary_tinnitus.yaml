# Model-written; not reviewed by a clinician.
name: Primary tinnitus
synonyms: [Subjective tinnitus, Chronic tinnitus]
labels: [Tinnitus]
icd10cm: H93.19
urgency: routine
department: otolaryngology
implies: tinnitus
summary: >-
  A steady ringing or hiss is heard in both ears, most in quiet. It does not pulse, there is no vertigo, and the ears
  look normal.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.45
course: [months, years]
findings:
  tinnitus: 0.99
  hearing_loss: 0.5
  loud_noise_exposure: 0.4
  insomnia: 0.25
  vertigo: 0.02
  ear_pain: 0.02
settled_by: [Audiometry]
treatments: [supportive, psychotherapy]
