# Model-written; not reviewed by a clinician.
name: Orbital floor fracture
synonyms: [Orbital blowout fracture, Blowout fracture, Orbital fracture]
icd10cm: S02.30XA
urgency: urgent
department: ophthalmology
summary: >-
  After a punch or ball to the eye, a young man has periorbital bruising and swelling and double vision on looking up.
  Upward movement of that eye is restricted and painful, the eye is sunken, and the cheek and upper lip are numb. Air
  may crackle under the skin after nose blowing. CT shows a fractured orbital floor with fat or muscle herniating into
  the maxillary sinus.
per_100k: 12
age: {newborn: 0, infant: 0.01, child: 0.25, teen: 0.8, young: 1, middle: 0.4, old: 0.35}
female_share: 0.25
course: [hours, days]
findings:
  eye_trauma: 0.78
  trauma: 0.95
  diplopia: 0.72
  enophthalmos: 0.62
  vertical_gaze_palsy: 0.52
  ophthalmoplegia: 0.65
  facial_numbness: 0.48
  eyelid_swelling: 0.62
  bruising: 0.58
  skull_base_signs: 0.3
  eye_pain: 0.58
  eye_movement_pain: 0.3
  fracture_seen: 0.45
  subconjunctival_blood: 0.28
  sinus_opacification: 0.2
  fever: 0.005
settled_by: [Orbital CT]
treatments: [surgery, observation]
