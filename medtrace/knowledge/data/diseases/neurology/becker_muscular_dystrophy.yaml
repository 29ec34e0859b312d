# Model-written; not reviewed by a clinician.
name: Becker muscular dystrophy
synonyms: [Becker dystrophy, Benign pseudohypertrophic muscular dystrophy]
icd10cm: G71.01
urgency: routine
department: neurology
implies: known_muscular_dystrophy
summary: >-
  A teenage boy or young man with normal early milestones has slowly progressive difficulty running, climbing stairs and
  rising from the floor, with cramps after exercise and enlarged calves, but still walks after age 16. Maternal male
  relatives are affected. Creatine kinase is high and dilated cardiomyopathy may appear. Biopsy shows reduced, shortened
  dystrophin from an in-frame deletion.
per_100k: 0.15
age: {newborn: 0, infant: 0, child: 0.35, teen: 1, young: 0.45, middle: 0.05, old: 0}
female_share: 0.01
course: [years]
findings:
  proximal_weakness: 0.92
  calf_pseudohypertrophy: 0.75
  gowers_sign: 0.45
  waddling_gait: 0.42
  raised_ck: 0.72
  marked_ck: 0.35
  dystrophin_defect: 0.42
  affected_male_relatives: 0.35
  muscle_cramps: 0.3
  leg_weakness: 0.55
  recurrent_falls: 0.3
  known_cardiomyopathy: 0.15
  myopathic_emg: 0.2
  numbness: 0.005
  motor_delay: 0.08
  difficulty_with_stairs: 0.55
settled_by: [Creatine kinase, Dystrophin gene test]
treatments: [physiotherapy, medication]
