# Model-written; not reviewed by a clinician.
name: Ehlers-Danlos syndrome
synonyms: [EDS, Classical Ehlers-Danlos syndrome, Vascular Ehlers-Danlos syndrome, Hypermobile Ehlers-Danlos syndrome,
  Cutis hyperelastica, Ehlers-Danlos]
icd10cm: Q79.60
urgency: routine
department: genetics
summary: >-
  A child or young adult has very flexible joints with repeated dislocations, sprains and chronic pain, and soft,
  velvety, overly stretchy skin that bruises easily and heals slowly with wide papery scars. Hernias, scoliosis and
  mitral valve prolapse occur, and a parent is often similar. The vascular type has thin translucent skin and rupture of
  arteries, bowel or uterus.
per_100k: 3
age: {newborn: 0.02, infant: 0.05, child: 0.6, teen: 1, young: 0.9, middle: 0.2, old: 0.02}
female_share: 0.68
course: [years]
findings:
  joint_hypermobility: 0.93
  hyperextensible_skin: 0.82
  easy_bruising: 0.65
  joint_instability: 0.52
  dislocation_seen: 0.35
  joint_pain: 0.55
  skin_scarring: 0.42
  non_healing_lesion: 0.25
  scoliosis: 0.28
  systolic_click: 0.18
  family_similar_illness: 0.42
  skin_atrophy: 0.22
  cerebral_aneurysm_seen: 0.05
  lens_dislocation: 0.01
  thrombocytopenia: 0.01
  fragility_fracture: 0.03
  pectus_deformity: 0.12
  myalgia: 0.4
settled_by: [Clinical criteria with Beighton score, Collagen gene panel]
treatments: [physiotherapy, supportive]
