# Model-written; not reviewed by a clinician.
name: Carpal tunnel syndrome
synonyms: [Median nerve entrapment, Median neuropathy at the wrist, Median nerve compression, Carpal tunnel]
icd10cm: G56.00
urgency: routine
department: orthopaedics
term: carpal_tunnel_syndrome
summary: >-
  A middle-aged woman who does repetitive hand work, or is pregnant, obese, diabetic or hypothyroid, has tingling,
  numbness and aching in the thumb, index and middle fingers that wakes her at night and eases when she shakes the hand.
  She drops things. Tapping or flexing the wrist reproduces symptoms; later the thenar muscles weaken and waste. Median
  conduction is slow across the wrist.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.02, young: 0.5, middle: 1, old: 0.75}
female_share: 0.7
course: [weeks, months]
findings:
  median_numbness: 0.78
  hand_numbness: 0.95
  paraesthesia: 0.8
  night_hand_symptoms: 0.52
  tinel_phalen: 0.68
  wrist_pain: 0.45
  hand_pain: 0.42
  hand_weakness: 0.42
  thenar_weakness: 0.35
  repetitive_use: 0.42
  desk_work: 0.22
  obesity: 0.35
  diabetes: 0.17
  pregnancy: 0.09
  dx.hypothyroidism: 0.09
  night_pain: 0.28
  demyelinating_ncs: 0.2
  ulnar_numbness: 0.02
  neck_pain: 0.03
  hyperreflexia: 0.003
settled_by: [Nerve conduction studies]
treatments: [physiotherapy, medication, surgery]
