# Model-written; not reviewed by a clinician.
name: Hyperkyphosis
synonyms: [Kyphosis, Scheuermann disease, Scheuermann kyphosis, Postural kyphosis, Adolescent kyphosis]
labels: [Thoracic kyphosis]
icd10cm: M40.209
urgency: routine
department: orthopaedics
implies: kyphosis
summary: >-
  An adolescent or older adult has an increasingly rounded upper back, with aching after standing or sitting. Lateral
  radiographs show an excessive thoracic curve, often with wedged vertebrae.
per_100k: 25
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.55
course: [months, years]
findings:
  kyphosis: 0.97
  back_pain: 0.65
  reduced_spinal_mobility: 0.35
  scoliosis: 0.2
  osteoporosis: 0.2
  vertebral_collapse: 0.25
  degenerative_change: 0.25
  leg_weakness: 0.02
settled_by: [Standing lateral spine X-ray]
treatments: [physiotherapy, surgery]
