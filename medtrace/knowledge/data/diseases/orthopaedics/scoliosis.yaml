# Model-written; not reviewed by a clinician.
name: Idiopathic scoliosis
synonyms: [Adolescent idiopathic scoliosis, Scoliosis]
icd10cm: M41.129
urgency: routine
department: orthopaedics
summary: >-
  A girl in her growth spurt is noticed to have uneven shoulders, a prominent shoulder blade and an asymmetric waist,
  with little or no pain. Bending forward reveals a rib hump on one side. Neurologic examination and skin are normal.
  Standing radiographs show a lateral, usually right thoracic, curve with a Cobb angle of at least 10 degrees.
per_100k: 40
age: {newborn: 0, infant: 0.02, child: 0.3, teen: 1, young: 0.06, middle: 0.02, old: 0.03}
female_share: 0.8
course: [months, years]
findings:
  scoliosis: 0.99
  back_pain: 0.25
  family_similar_illness: 0.2
  leg_length_discrepancy: 0.1
  restrictive_spirometry: 0.06
  night_pain: 0.01
  leg_weakness: 0.01
  cafe_au_lait_spots: 0.01
  fever: 0.01
settled_by: [Standing whole-spine X-ray]
treatments: [observation, physiotherapy, surgery]
