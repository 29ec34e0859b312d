# Model-written; not reviewed by a clinician.
name: Soft tissue contusion
synonyms: [Contusion, Multiple contusions, Muscle contusion, Chest wall contusion, Hip contusion, Knee contusion, Thigh
  contusion, Shoulder contusion, Forearm contusion, Hand contusion, Finger contusion, Thumb contusion, Foot contusion,
  Toe contusion, Facial contusion, Abdominal wall contusion, Back contusion, Lumbosacral contusion, Elbow contusion,
  Quadriceps contusion, Rib contusion]
icd10cm: T14.8XXA
urgency: routine
department: emergency
implies: bruising
summary: >-
  After a blow, fall or minor collision, the struck part is sore, swollen and bruised. It moves and bears weight, with
  no deformity and intact sensation and pulses. Radiographs show no fracture.
per_100k: 1400
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.48
course: [hours, days]
findings:
  trauma: 0.85
  bruising: 0.8
  tenderness_anywhere: 0.85
  localised_swelling: 0.6
  direct_blow: 0.45
  fall: 0.45
  pain_on_movement: 0.4
  fracture_seen: 0.01
  limb_deformity: 0.01
  fever: 0.01
settled_by: [Examination, X-ray if bone is tender]
treatments: [supportive]
