# Model-written; not reviewed by a clinician.
name: Central cord syndrome
synonyms: [Central cervical cord syndrome, Acute traumatic central cord syndrome, Central spinal cord syndrome]
icd10cm: S14.129A
urgency: emergency
department: neurosurgery
is_a: spinal_cord_injury
summary: >-
  An older person with cervical spondylosis falls onto the face or is rear-ended, hyperextending the neck. Both arms and
  hands are much weaker than the legs, with burning pain and loss of pain and temperature sense in the arms, preserved
  sacral sensation and sometimes urinary retention. Radiographs show degenerative change without fracture; MRI shows
  central cervical cord edema.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.08, young: 0.25, middle: 0.6, old: 1}
female_share: 0.27
course: [hours]
findings:
  arm_weakness: 0.92
  arms_weaker_than_legs: 0.5
  hand_weakness: 0.6
  trauma: 0.85
  spinal_injury: 0.5
  fall: 0.45
  rear_end_collision: 0.2
  neck_pain: 0.6
  hand_numbness: 0.55
  pain_temperature_loss: 0.5
  urinary_retention: 0.25
  cord_lesion: 0.38
  osteophytes: 0.28
  leg_weakness: 0.28
  hyperreflexia: 0.25
  facial_weakness: 0.005
settled_by: [Cervical spine MRI]
treatments: [supportive, surgery, physiotherapy]
