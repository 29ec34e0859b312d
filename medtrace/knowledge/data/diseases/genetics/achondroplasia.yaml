# Model-written; not reviewed by a clinician.
name: Achondroplasia
synonyms: [Achondroplastic dwarfism, FGFR3 chondrodysplasia]
icd10cm: Q77.4
urgency: routine
department: genetics
summary: >-
  An infant or child, often of an older father or an affected parent, has disproportionate short stature with short
  upper arms and thighs and a normal trunk. The head is large with frontal bossing and a flat midface; the hands are
  trident-shaped, the legs bowed and the lumbar spine lordotic. Intelligence is normal. Testing shows an FGFR3 mutation.
per_100k: 0.6
age: {newborn: 1, infant: 0.8, child: 0.5, teen: 0.08, young: 0.04, middle: 0.01, old: 0}
female_share: 0.5
course: [months, years]
findings:
  short_stature: 0.97
  short_limbs: 0.96
  macrocephaly: 0.8
  frontal_bossing: 0.82
  flat_face: 0.72
  bowed_legs: 0.48
  small_hands_feet: 0.52
  kyphosis: 0.28
  hypotonia: 0.32
  motor_delay: 0.35
  recurrent_ear_infections: 0.28
  family_short_stature: 0.22
  intellectual_disability: 0.02
  low_igf1: 0.02
  fragility_fracture: 0.01
  spinal_canal_narrowing: 0.4
  snoring: 0.4
  joint_hypermobility: 0.4
settled_by: [Skeletal radiographs, FGFR3 gene test]
treatments: [supportive, medication]
