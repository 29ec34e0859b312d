# Model-written; not reviewed by a clinician.
name: Rheumatoid arthritis
synonyms: [Seropositive rheumatoid arthritis, Rheumatoid disease]
icd10cm: M06.9
urgency: routine
department: rheumatology
implies: connective_tissue_disease
summary: >-
  A woman of 30 to 60 has months of symmetric pain and boggy swelling of the wrists, metacarpophalangeal and proximal
  interphalangeal joints and forefeet, with fatigue and morning stiffness lasting over an hour that eases with use.
  Later come ulnar deviation, swan neck deformities and elbow nodules. Rheumatoid factor, anti-CCP and inflammatory
  markers are raised. Radiographs show periarticular osteopenia, joint space narrowing and marginal erosions.
per_100k: 45
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 0.5, middle: 1, old: 0.9}
female_share: 0.73
course: [weeks, months, years]
findings:
  joint_pain: 0.98
  joint_swelling: 0.85
  morning_stiffness: 0.82
  mcp_pip_involvement: 0.8
  symmetric_arthritis: 0.65
  polyarthritis: 0.55
  wrist_pain: 0.58
  knee_pain: 0.3
  fatigue: 0.6
  improves_with_activity: 0.35
  subcutaneous_nodules: 0.22
  rheumatoid_deformity: 0.25
  rheumatoid_factor: 0.75
  anti_ccp: 0.7
  raised_esr: 0.75
  raised_crp: 0.72
  joint_erosions: 0.5
  joint_space_narrowing: 0.4
  low_haemoglobin: 0.35
  weight_loss: 0.18
  fever: 0.12
  inflammatory_synovial_fluid: 0.4
  dip_involvement: 0.05
  malar_rash: 0.01
  antinuclear_antibody: 0.3
settled_by: [Anti-CCP and rheumatoid factor, Hand and foot X-rays, ESR and C-reactive protein]
treatments: [medication, immunotherapy, physiotherapy]
