# Model-written; not reviewed by a clinician.
name: Anterior cord syndrome
synonyms: [Anterior spinal artery syndrome, Anterior spinal cord syndrome, Spinal cord infarction,
  Anterior spinal artery occlusion, Ventral cord syndrome]
icd10cm: G95.11
urgency: emergency
department: neurology
summary: >-
  After aortic surgery or dissection, severe hypotension or a flexion burst fracture, a patient has sudden back pain and
  flaccid paralysis of both legs with urinary retention. Pain and temperature sense are lost below the level, while
  vibration, position sense and light touch are preserved. Reflexes are absent at first and later brisk. MRI shows
  signal change in the front two-thirds of the cord.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.1, young: 0.4, middle: 0.8, old: 1}
female_share: 0.38
course: [hours]
findings:
  paraparesis: 0.85
  pain_temperature_loss: 0.88
  sensory_level: 0.55
  flaccid_weakness: 0.45
  urinary_retention: 0.52
  sphincter_dysfunction: 0.25
  areflexia: 0.38
  sudden_onset: 0.55
  back_pain: 0.38
  known_aortic_aneurysm: 0.38
  recent_surgery: 0.38
  trauma: 0.28
  cord_lesion: 0.35
  hypotension: 0.18
  babinski_sign: 0.22
  proprioception_loss: 0.03
settled_by: [Spine MRI with diffusion, Aortic imaging]
treatments: [supportive, physiotherapy]
