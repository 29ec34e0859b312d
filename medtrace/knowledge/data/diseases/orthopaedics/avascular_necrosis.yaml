# Model-written; not reviewed by a clinician.
name: Avascular necrosis of the femoral head
synonyms: [Avascular necrosis, Osteonecrosis, Osteonecrosis of femoral head, Aseptic necrosis of the hip,
  Avascular necrosis of the hip, AVN]
icd10cm: M87.059
urgency: routine
department: orthopaedics
summary: >-
  An adult with long-term corticosteroid use, heavy drinking, sickle cell disease, lupus or a past femoral neck fracture
  has months of progressive groin and hip pain, at first on weight bearing and later at rest. There is a limp with
  painful, limited internal rotation and abduction, without fever. Early radiographs are normal; MRI shows a serpentine
  subchondral line, followed by a crescent sign and collapse.
per_100k: 7
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.2, young: 1, middle: 1, old: 0.4}
female_share: 0.38
course: [weeks, months]
findings:
  hip_pain: 0.92
  groin_pain: 0.58
  worse_with_activity: 0.65
  limp: 0.52
  limited_hip_rotation: 0.65
  reduced_range_of_motion: 0.68
  corticosteroid: 0.48
  long_term_steroids: 0.38
  alcohol_excess: 0.25
  sickle_cell_disease: 0.15
  dx.systemic_lupus_erythematosus: 0.13
  thigh_pain: 0.22
  night_pain: 0.22
  femoral_head_collapse: 0.8
  bone_marrow_oedema: 0.42
  fever: 0.01
  raised_esr: 0.08
settled_by: [MRI of the hip, X-ray of the hip]
treatments: [surgery]
