# Model-written; not reviewed by a clinician.
name: Osteogenesis imperfecta
synonyms: [Brittle bone disease, Lobstein disease, Fragilitas ossium]
icd10cm: Q78.0
urgency: routine
department: genetics
summary: >-
  An infant or child has repeated fractures after little or no trauma, with blue sclerae, discolored opalescent teeth,
  lax joints, bowed limbs, short stature and later conductive hearing loss. A parent may have had many fractures.
  Calcium and phosphate are normal. Radiographs show thin osteopenic bones, fractures of different ages and wormian
  skull bones. A type I collagen mutation is found.
per_100k: 1
age: {newborn: 0.7, infant: 0.9, child: 1, teen: 0.3, young: 0.08, middle: 0.02, old: 0}
female_share: 0.5
course: [days, years]
findings:
  fragility_fracture: 0.88
  fracture_seen: 0.88
  blue_sclerae: 0.85
  hearing_loss: 0.35
  abnormal_dentine: 0.42
  joint_hypermobility: 0.42
  short_stature: 0.45
  bowed_legs: 0.38
  low_bone_density: 0.62
  injuries_varying_ages: 0.42
  scoliosis: 0.28
  easy_bruising: 0.28
  family_similar_illness: 0.38
  limb_deformity: 0.38
  retinal_haemorrhages: 0.01
  patterned_injury: 0.01
  hypophosphataemia: 0.01
  pectus_deformity: 0.2
  kyphosis: 0.2
settled_by: [COL1A1 and COL1A2 gene test, Skeletal radiographs]
treatments: [medication, physiotherapy, surgery]
