# Model-written; not reviewed by a clinician.
name: Down syndrome
synonyms: [Trisomy 21, Downs syndrome, Translocation Down syndrome]
icd10cm: Q90.9
urgency: routine
department: genetics
summary: >-
  A hypotonic newborn, often of an older mother, has a flat face, upslanting eyes with epicanthal folds and Brushfield
  spots, small low-set ears, a protruding tongue, excess neck skin, a single palmar crease and a wide gap between the
  first two toes. Atrioventricular septal defect, duodenal atresia and intellectual disability are associated. The
  karyotype shows an extra chromosome 21.
per_100k: 4
age: {newborn: 1, infant: 0.35, child: 0.08, teen: 0.02, young: 0.01, middle: 0.003, old: 0}
female_share: 0.47
course: [days, years]
findings:
  upslanting_fissures: 0.82
  epicanthal_folds: 0.62
  flat_face: 0.78
  single_palmar_crease: 0.62
  hypotonia: 0.75
  protruding_tongue: 0.5
  low_set_ears: 0.55
  sandal_gap: 0.52
  brushfield_spots: 0.32
  webbed_neck: 0.28
  older_mother: 0.4
  murmur: 0.42
  common_av_valve: 0.22
  double_bubble: 0.08
  developmental_delay: 0.55
  intellectual_disability: 0.5
  short_stature: 0.35
  small_hands_feet: 0.3
  trisomy_21_karyotype: 0.98
  low_afp: 0.2
  rocker_bottom_feet: 0.01
  hearing_loss: 0.35
  joint_hypermobility: 0.6
settled_by: [Karyotype, Echocardiography]
treatments: [supportive, physiotherapy]
