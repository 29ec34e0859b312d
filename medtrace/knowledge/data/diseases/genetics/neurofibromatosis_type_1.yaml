# Model-written; not reviewed by a clinician.
name: Neurofibromatosis type 1
synonyms: [Von Recklinghausen disease, NF1, Neurofibromatosis 1, Peripheral neurofibromatosis]
icd10cm: Q85.01
urgency: routine
department: genetics
implies: known_neurofibromatosis
summary: >-
  A child or young adult has six or more light brown macules, freckling in the axillae and groin, and increasing numbers
  of soft, fleshy skin nodules. Slit-lamp examination shows pigmented iris hamartomas. Learning difficulty, a large
  head, scoliosis, tibial bowing, an optic pathway glioma, seizures or hypertension may occur. A parent often has the
  same skin findings.
per_100k: 1
age: {newborn: 0.1, infant: 0.5, child: 1, teen: 0.6, young: 0.3, middle: 0.06, old: 0.01}
female_share: 0.5
course: [years]
findings:
  cafe_au_lait_spots: 0.94
  axillary_freckling: 0.72
  neurofibromas: 0.65
  lisch_nodules: 0.58
  skin_nodule: 0.42
  family_similar_illness: 0.4
  learning_difficulty: 0.33
  scoliosis: 0.22
  optic_glioma: 0.15
  vision_loss: 0.13
  macrocephaly: 0.2
  seizure: 0.08
  hypertension: 0.1
  bowed_legs: 0.07
  short_stature: 0.15
  hearing_loss: 0.02
settled_by: [Clinical criteria with slit-lamp examination, NF1 gene test]
treatments: [observation, surgery, medication]
