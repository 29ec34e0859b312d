# Model-written; not reviewed by a clinician.
name: Transient synovitis
synonyms: [Toxic synovitis, Transient synovitis of the hip, Irritable hip, Viral-induced synovitis]
icd10cm: M67.359
urgency: urgent
by_exclusion: true
department: orthopaedics
summary: >-
  A well-looking boy of 3 to 8 has a limp and hip, groin or thigh pain for a few days, a week or two after a cold. He is
  afebrile or barely febrile and can bear weight. The hip is held flexed and externally rotated with mildly limited
  internal rotation. White count, inflammatory markers and radiographs are normal, and ultrasound shows a small
  effusion.
per_100k: 20
age: {newborn: 0, infant: 0.04, child: 1, teen: 0.05, young: 0, middle: 0, old: 0}
female_share: 0.3
course: [days]
findings:
  hip_pain: 0.85
  limp: 0.88
  recent_viral_illness: 0.65
  limited_hip_rotation: 0.62
  reduced_range_of_motion: 0.62
  joint_effusion: 0.68
  thigh_pain: 0.25
  knee_pain: 0.2
  groin_pain: 0.22
  relieved_by_nsaids: 0.22
  fever: 0.16
  unable_to_bear_weight: 0.18
  leucocytosis: 0.1
  raised_crp: 0.14
  toxic_appearance: 0.01
  septic_synovial_fluid: 0.01
  femoral_head_collapse: 0.01
settled_by: [Hip ultrasound, "White cell count, ESR and C-reactive protein"]
treatments: [supportive, medication]
