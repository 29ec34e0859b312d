# Model-written; not reviewed by a clinician.
name: Lyme disease
synonyms: [Lyme borreliosis, Borrelia burgdorferi infection, Lyme arthritis, Lyme carditis, Early localized Lyme
  disease, Early disseminated Lyme disease, Neuroborreliosis, Borrelia arthritis, Lyme]
icd10cm: A69.20
urgency: urgent
department: infectious_diseases
summary: >-
  After camping or hiking in the northeastern or upper midwestern United States, a patient has a slowly expanding red
  patch with central clearing, the bull's-eye of erythema migrans, with fatigue, low fever, headache and myalgia. Weeks
  later there may be multiple rings, facial palsy on one or both sides, meningitis or atrioventricular block, and months
  later a swollen knee. Borrelia ELISA and Western blot are positive.
per_100k: 35
age: {newborn: 0, infant: 0.05, child: 0.9, teen: 0.7, young: 0.6, middle: 1, old: 0.8}
female_share: 0.45
course: [days, weeks]
findings:
  erythema_migrans: 0.62
  rash: 0.72
  annular_lesion: 0.35
  target_lesions: 0.25
  fatigue: 0.6
  fever: 0.42
  headache: 0.42
  myalgia: 0.42
  joint_pain: 0.48
  joint_effusion: 0.17
  knee_pain: 0.2
  migratory_arthritis: 0.12
  facial_weakness: 0.14
  high_grade_av_block: 0.05
  neck_stiffness: 0.15
  lymphadenopathy: 0.18
  tick_bite: 0.35
  outdoor_exposure: 0.68
  northeast_us_exposure: 0.65
  lyme_serology: 0.7
  thrombocytopenia: 0.02
  skin_scaling: 0.02
  malaise: 0.5
  neuropathic_pain: 0.07
settled_by: [Clinical diagnosis of erythema migrans, Two-tier Lyme serology]
treatments: [antibiotics]
