# Model-written; not reviewed by a clinician.
name: Leprosy
synonyms: [Hansen disease, Lepromatous leprosy, Tuberculoid leprosy, Mycobacterium leprae infection]
icd10cm: A30.9
urgency: routine
department: infectious_diseases
summary: >-
  An immigrant from India, Brazil or Africa, or someone who handles armadillos, has slowly growing hypopigmented or
  reddish skin patches that are numb, dry and hairless. Peripheral nerves such as the ulnar and great auricular are
  thickened, with numb hands and feet, painless burns and clawing. Widespread disease gives nodules on the face and
  earlobes with eyebrow loss and leonine facies. Skin biopsy shows acid-fast bacilli in foamy macrophages.
per_100k: 0.15
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.5, young: 1, middle: 1, old: 0.6}
female_share: 0.35
course: [months, years]
findings:
  skin_lesion: 0.95
  anaesthetic_patch: 0.65
  hypopigmentation: 0.55
  skin_plaques: 0.45
  numbness: 0.75
  thickened_nerves: 0.6
  skin_nodule: 0.3
  leonine_facies: 0.2
  lateral_eyebrow_loss: 0.2
  claw_hand: 0.15
  hand_numbness: 0.35
  foot_ulcer: 0.12
  mycobacterium_leprae: 0.6
  positive_tuberculosis_test: 0.35
  tropical_exposure: 0.75
  immigrant: 0.55
  armadillo_exposure: 0.1
  itching: 0.04
  macules: 0.5
settled_by: [Skin biopsy with Fite stain]
treatments: [antibiotics]
