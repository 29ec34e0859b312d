# Model-written; not reviewed by a clinician.
name: Reactive arthritis
synonyms: [Reiter syndrome, Reiter disease]
icd10cm: M02.30
urgency: routine
department: rheumatology
implies: known_arthritis
summary: >-
  One to four weeks after chlamydial urethritis or bacterial diarrhea, a young man has asymmetric painful swelling of a
  knee, ankle or foot, with heel pain, low back pain, red eyes and dysuria. There may be painless mouth ulcers,
  circinate balanitis, sausage toes and keratotic lesions on the soles. Joint fluid is inflammatory but sterile without
  crystals, and HLA-B27 is often present.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.35, young: 1, middle: 0.3, old: 0.05}
female_share: 0.27
course: [days, weeks]
findings:
  joint_pain: 0.98
  joint_swelling: 0.78
  knee_pain: 0.68
  ankle_pain: 0.42
  asymmetric_oligoarthritis: 0.5
  conjunctivitis: 0.52
  red_eye: 0.45
  uveitis: 0.15
  dysuria: 0.52
  urethral_discharge: 0.28
  recent_gastroenteritis: 0.38
  diarrhoea: 0.28
  sexual_risk: 0.35
  chlamydia_test: 0.32
  heel_pain: 0.3
  enthesitis: 0.3
  dactylitis: 0.18
  low_back_pain: 0.28
  keratoderma_blennorrhagicum: 0.22
  oral_ulcers: 0.15
  fever: 0.28
  hla_b27: 0.6
  raised_esr: 0.75
  inflammatory_synovial_fluid: 0.62
  septic_synovial_fluid: 0.02
  urate_crystals: 0.01
  sacroiliac_tenderness: 0.25
  hot_joint: 0.35
settled_by: [Clinical diagnosis, Joint aspiration, Chlamydia NAAT and stool culture]
treatments: [medication, physiotherapy]
