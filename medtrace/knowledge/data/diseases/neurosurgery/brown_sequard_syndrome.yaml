# Model-written; not reviewed by a clinician.
name: Brown-Sequard syndrome
synonyms: [Spinal cord hemisection, Hemicord syndrome, Lateral cord syndrome]
icd10cm: G83.81
urgency: emergency
department: neurosurgery
summary: >-
  After a stab or gunshot wound to the back or neck, or with a lateral cord tumor, a patient has weakness with brisk
  reflexes, an extensor plantar response and loss of vibration and position sense in one leg. Pain and temperature sense
  are lost in the opposite leg from one or two segments below the lesion. MRI shows injury to one half of the cord.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.4, young: 1, middle: 0.6, old: 0.3}
female_share: 0.25
course: [hours, days]
findings:
  leg_weakness: 0.85
  pain_temperature_loss: 0.92
  proprioception_loss: 0.85
  hemicord_pattern: 0.3
  sensory_level: 0.45
  trauma: 0.75
  spinal_injury: 0.55
  babinski_sign: 0.45
  hyperreflexia: 0.4
  hemiparesis: 0.35
  spasticity: 0.2
  back_pain: 0.3
  cord_lesion: 0.3
  horner_syndrome: 0.06
  facial_weakness: 0.005
settled_by: [Spine MRI]
treatments: [surgery, supportive, physiotherapy]
