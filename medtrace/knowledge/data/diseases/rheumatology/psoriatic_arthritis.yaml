# Model-written; not reviewed by a clinician.
name: Psoriatic arthritis
synonyms: [Psoriatic arthropathy, Arthropathic psoriasis]
icd10cm: L40.50
urgency: routine
department: rheumatology
implies: known_arthritis
summary: >-
  An adult with scaly plaques on the scalp, elbows or knees has months of asymmetric joint pain, swelling and morning
  stiffness, especially in the distal interphalangeal joints. Whole fingers or toes swell like sausages, and the nails
  are pitted and lifted. Heel and back pain are common. Rheumatoid factor is negative. Radiographs show erosions with
  new bone and pencil-in-cup deformity.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.1, young: 0.8, middle: 1, old: 0.4}
female_share: 0.5
course: [months, years]
findings:
  joint_pain: 0.97
  joint_swelling: 0.75
  dx.psoriasis: 0.58
  silvery_scale: 0.52
  skin_plaques: 0.58
  extensor_rash: 0.38
  dip_involvement: 0.58
  dactylitis: 0.5
  nail_pitting: 0.62
  onycholysis: 0.32
  morning_stiffness: 0.65
  asymmetric_oligoarthritis: 0.4
  enthesitis: 0.3
  mcp_pip_involvement: 0.32
  low_back_pain: 0.25
  pencil_in_cup: 0.32
  joint_erosions: 0.38
  raised_esr: 0.5
  hla_b27: 0.22
  rheumatoid_factor: 0.04
  anti_ccp: 0.04
settled_by: [Clinical criteria, Hand and foot X-rays]
treatments: [medication, immunotherapy]
