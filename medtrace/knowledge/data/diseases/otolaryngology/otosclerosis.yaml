# Model-written; not reviewed by a clinician.
name: Otosclerosis
synonyms: [Otospongiosis, Stapedial otosclerosis]
icd10cm: H80.90
urgency: routine
department: otolaryngology
summary: >-
  A woman in her twenties to forties, with a parent who went deaf early, has slowly progressive hearing loss in both
  ears, often worse during pregnancy, with tinnitus. She hears speech better in noisy places. The eardrums look normal.
  Bone conduction exceeds air conduction, and audiometry shows a low-frequency air-bone gap with a notch at 2 kHz and
  absent stapedial reflexes.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.12, young: 1, middle: 0.7, old: 0.1}
female_share: 0.66
course: [years]
findings:
  hearing_loss: 0.99
  conductive_hearing_loss: 0.92
  better_hearing_in_noise: 0.6
  tinnitus: 0.6
  family_hearing_loss: 0.55
  pregnancy: 0.12
  postpartum: 0.07
  vertigo: 0.08
  sensorineural_hearing_loss: 0.1
  ear_pain: 0.01
  ear_discharge: 0.005
  middle_ear_effusion: 0.01
  perforated_eardrum: 0.005
  fever: 0.003
settled_by: [Audiometry with tympanometry, CT of the temporal bone]
treatments: [surgery, supportive]
