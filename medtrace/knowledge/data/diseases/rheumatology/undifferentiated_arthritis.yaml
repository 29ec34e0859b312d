# Model-written; not reviewed by a clinician.
name: Undifferentiated inflammatory arthritis
synonyms: [Inflammatory arthritis, Oligoarthritis, Oligoarticular arthritis, Seronegative arthritis, Inflammatory
  polyarthritis]
icd10cm: M13.0
urgency: routine
department: rheumatology
implies: known_arthritis
summary: >-
  A few joints are swollen and stiff in the morning for weeks, with raised inflammatory markers, and the tests for a
  particular arthritis are negative.
per_100k: 30
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.68
course: [weeks, months]
findings:
  joint_pain: 0.96
  joint_swelling: 0.85
  morning_stiffness: 0.7
  raised_esr: 0.55
  raised_crp: 0.55
  asymmetric_oligoarthritis: 0.4
  rheumatoid_factor: 0.1
  fever: 0.05
settled_by: ['Rheumatoid factor, anti-CCP and HLA-B27', Joint aspiration]
treatments: [medication, physiotherapy]
