# Model-written; not reviewed by a clinician.
name: Sensorineural hearing loss
synonyms: [Sensorineural deafness, SNHL]
icd10cm: H90.5
urgency: routine
department: otolaryngology
term: sensorineural_hearing_loss
summary: >-
  Hearing has dulled, most in noise, often with tinnitus. The drums are normal, and audiometry shows a loss without an
  air-bone gap.
per_100k: 100
age: {newborn: 0.2, infant: 0.3, child: 0.3, teen: 0.4, young: 0.5, middle: 0.7, old: 1}
female_share: 0.48
course: [months, years]
findings:
  hearing_loss: 0.97
  sensorineural_hearing_loss: 0.88
  tinnitus: 0.5
  speech_in_noise_difficulty: 0.55
  high_frequency_hearing_loss: 0.55
  ear_pain: 0.02
  ear_discharge: 0.01
settled_by: [Audiometry, MRI if it is one-sided]
treatments: [supportive]
