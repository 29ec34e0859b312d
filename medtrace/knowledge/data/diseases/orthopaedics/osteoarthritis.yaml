# Model-written; not reviewed by a clinician.
name: Osteoarthritis
synonyms: [Degenerative joint disease, Osteoarthrosis, Knee osteoarthritis, Hip osteoarthritis, Osteoarthritis of the
  hip, Osteoarthritis of the knee, Hand osteoarthritis, Glenohumeral osteoarthritis, Degenerative arthritis, OA,
  Degenerative osteoarthritis, Degenerative joint disease of the knee, Degenerative joint disease of the hip,
  Gonarthrosis, Coxarthrosis, DJD, Osteoarthritic]
icd10cm: M19.90
urgency: routine
department: orthopaedics
implies: known_arthritis
summary: >-
  An older, often obese adult has years of knee, hip or hand pain that worsens with use and by evening and eases with
  rest, with stiffness lasting under 30 minutes. There is crepitus, bony enlargement, reduced motion and Heberden or
  Bouchard nodes, without warmth or redness. Inflammatory markers are normal. Radiographs show asymmetric joint space
  narrowing, osteophytes, subchondral sclerosis and cysts.
per_100k: 1000
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.04, middle: 0.55, old: 1}
female_share: 0.6
course: [months, years]
findings:
  joint_pain: 0.95
  knee_pain: 0.6
  hip_pain: 0.28
  groin_pain: 0.12
  hand_pain: 0.28
  worse_with_activity: 0.75
  relieved_by_rest: 0.52
  joint_stiffness: 0.58
  morning_stiffness: 0.3
  joint_crepitus: 0.55
  reduced_range_of_motion: 0.55
  heberden_nodes: 0.32
  dip_involvement: 0.25
  pain_on_stairs: 0.3
  obesity: 0.52
  joint_effusion: 0.18
  limp: 0.18
  joint_line_tenderness: 0.2
  joint_space_narrowing: 0.82
  osteophytes: 0.82
  fever: 0.01
  hot_joint: 0.02
  raised_esr: 0.06
  rheumatoid_factor: 0.03
  difficulty_with_stairs: 0.2
settled_by: [Weight-bearing X-ray of the joint]
treatments: [physiotherapy, medication, surgery, lifestyle]
