# Model-written; not reviewed by a clinician.
name: Noise-induced hearing loss
synonyms: [Acoustic trauma, Occupational hearing loss, Noise-induced deafness]
icd10cm: H83.3X9
urgency: routine
department: otolaryngology
is_a: sensorineural_deafness
summary: >-
  A factory or construction worker, musician, soldier or hunter with years of loud noise and no ear protection has
  gradual hearing loss in both ears, high-pitched ringing and trouble following speech in background noise. The eardrums
  are normal and air conduction exceeds bone conduction. Audiometry shows bilateral high-frequency sensorineural loss
  with a notch at 4000 Hz.
per_100k: 100
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 0.6, middle: 1, old: 0.5}
female_share: 0.2
course: [months, years]
findings:
  loud_noise_exposure: 0.95
  hearing_loss: 0.97
  sensorineural_hearing_loss: 0.92
  high_frequency_hearing_loss: 0.82
  noise_notch: 0.75
  tinnitus: 0.7
  speech_in_noise_difficulty: 0.65
  construction_work: 0.25
  metal_work: 0.14
  military_service: 0.17
  conductive_hearing_loss: 0.02
  vertigo: 0.02
  ear_pain: 0.03
  ear_discharge: 0.005
settled_by: [Pure-tone audiometry]
treatments: [lifestyle, supportive]
