# Model-written; not reviewed by a clinician.
name: Juvenile idiopathic arthritis
synonyms: [Juvenile rheumatoid arthritis, Oligoarticular juvenile idiopathic arthritis, Polyarticular juvenile
  idiopathic arthritis, Juvenile chronic arthritis, Enthesitis-related arthritis, JIA, Oligoarticular juvenile
  arthritis, Pauciarticular juvenile rheumatoid arthritis, JRA]
icd10cm: M08.90
urgency: routine
department: rheumatology
implies: known_arthritis
summary: >-
  A child, usually a young girl, has more than six weeks of a swollen, warm but not red knee, ankle or wrist, or several
  joints, with a limp and stiffness that are worst in the morning and ease with play. Pain is modest and fever absent.
  Antinuclear antibody is often present and rheumatoid factor absent. Slit-lamp examination may show silent anterior
  uveitis.
per_100k: 3
age: {newborn: 0, infant: 0.1, child: 1, teen: 0.6, young: 0.01, middle: 0, old: 0}
female_share: 0.7
course: [weeks, months]
findings:
  joint_swelling: 0.92
  joint_pain: 0.85
  morning_stiffness: 0.68
  knee_pain: 0.62
  limp: 0.55
  reduced_range_of_motion: 0.58
  joint_effusion: 0.45
  ankle_pain: 0.3
  wrist_pain: 0.22
  asymmetric_oligoarthritis: 0.35
  polyarthritis: 0.28
  improves_with_activity: 0.32
  local_warmth: 0.35
  uveitis: 0.2
  antinuclear_antibody: 0.55
  raised_esr: 0.58
  rheumatoid_factor: 0.08
  fever: 0.1
  night_pain: 0.05
  blasts: 0.01
  leg_length_discrepancy: 0.1
settled_by: [Clinical diagnosis, Antinuclear antibody and ESR, Slit-lamp examination]
treatments: [medication, immunotherapy, physiotherapy]
