# Model-written; not reviewed by a clinician.
name: Presbycusis
synonyms: [Age-related hearing loss, Presbyacusis, Age-related sensorineural hearing loss]
icd10cm: H91.10
urgency: routine
department: otolaryngology
is_a: sensorineural_deafness
summary: >-
  An elderly person has gradually lost hearing in both ears over years, struggling to follow conversation in crowded
  rooms and to hear high-pitched voices, turning up the television and withdrawing socially. There may be steady
  tinnitus. Otoscopy is normal, air conduction exceeds bone conduction and Weber is midline. Audiometry shows symmetric,
  downsloping high-frequency sensorineural loss.
per_100k: 500
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0, middle: 0.15, old: 1}
female_share: 0.46
course: [years]
findings:
  hearing_loss: 0.99
  sensorineural_hearing_loss: 0.92
  high_frequency_hearing_loss: 0.86
  speech_in_noise_difficulty: 0.82
  tinnitus: 0.42
  social_withdrawal: 0.2
  hypertension: 0.55
  diabetes: 0.22
  family_hearing_loss: 0.25
  loud_noise_exposure: 0.12
  conductive_hearing_loss: 0.02
  vertigo: 0.02
  ear_pain: 0.01
  ear_discharge: 0.005
  sudden_onset: 0.01
settled_by: [Pure-tone audiometry]
treatments: [supportive]
