# Model-written; not reviewed by a clinician.
name: Duchenne muscular dystrophy
synonyms: [Duchenne dystrophy, DMD, Pseudohypertrophic muscular dystrophy]
icd10cm: G71.01
urgency: routine
department: neurology
implies: known_muscular_dystrophy
summary: >-
  A boy of 2 to 6 who walked late falls often and struggles to run or climb stairs. He waddles on his toes with lumbar
  lordosis, has large firm calves, and pushes on his thighs to rise from the floor. A maternal uncle was affected.
  Creatine kinase is very high; biopsy shows absent dystrophin with fat replacing muscle. Scoliosis and cardiomyopathy
  follow.
per_100k: 0.4
age: {newborn: 0, infant: 0.03, child: 1, teen: 0.05, young: 0.003, middle: 0, old: 0}
female_share: 0.01
course: [months, years]
findings:
  proximal_weakness: 0.9
  gowers_sign: 0.8
  calf_pseudohypertrophy: 0.82
  waddling_gait: 0.68
  recurrent_falls: 0.55
  motor_delay: 0.52
  raised_ck: 0.7
  marked_ck: 0.55
  dystrophin_defect: 0.38
  affected_male_relatives: 0.3
  hyporeflexia: 0.3
  leg_weakness: 0.55
  scoliosis: 0.15
  learning_difficulty: 0.15
  raised_transaminases: 0.15
  numbness: 0.005
  fasciculations: 0.003
  rash: 0.01
  muscle_atrophy: 0.4
  difficulty_with_stairs: 0.55
settled_by: [Creatine kinase, Dystrophin gene test]
treatments: [medication, physiotherapy, gene_therapy]
