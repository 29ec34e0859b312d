# Model-written; not reviewed by a clinician.
name: Androgenetic alopecia
synonyms: [Androgenic alopecia, Male pattern baldness, Female pattern hair loss, Male pattern hair loss]
icd10cm: L64.9
urgency: routine
department: dermatology
summary: >-
  An adult with balding relatives has gradual, painless hair thinning over years. Men have a receding frontal and
  temporal hairline and thinning at the vertex; women have a widening central part with a preserved hairline. The hairs
  are miniaturized and vary in caliber. The scalp is normal without scale or scarring, and the pull test is negative.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0, teen: 0.05, young: 0.8, middle: 1, old: 0.6}
female_share: 0.35
course: [years]
findings:
  hair_loss: 0.99
  patterned_hair_loss: 0.92
  family_similar_illness: 0.5
  postmenopausal: 0.15
  acne: 0.06
  diffuse_hair_shedding: 0.1
  patchy_hair_loss: 0.03
  skin_scaling: 0.02
  itching: 0.03
  scarring_alopecia: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication]
