# Model-written; not reviewed by a clinician.
name: Septic arthritis
synonyms: [Bacterial arthritis, Pyogenic arthritis, Infectious arthritis, Staphylococcal arthritis, Staphylococcus
  aureus arthritis, Septic hip, Septic joint, Suppurative arthritis, Septic knee, Septic sacroiliitis, Pyogenic
  sacroiliitis, Infectious sacroiliitis]
icd10cm: M00.9
urgency: emergency
department: orthopaedics
implies: known_arthritis
summary: >-
  A young child, or an adult with diabetes, rheumatoid arthritis or injection drug use, has a day or two of fever and
  one intensely painful, hot, red, swollen knee or hip. The patient will not bear weight and resists any passive
  movement. White count and inflammatory markers are high. Aspiration yields purulent fluid with over 50,000 leukocytes,
  mostly neutrophils, and usually Staphylococcus aureus.
per_100k: 10
age: {newborn: 0.5, infant: 0.8, child: 0.7, teen: 0.35, young: 0.35, middle: 0.5, old: 1}
female_share: 0.42
course: [hours, days]
findings:
  joint_pain: 0.96
  joint_swelling: 0.82
  hot_joint: 0.72
  fever: 0.75
  reduced_range_of_motion: 0.82
  unable_to_bear_weight: 0.6
  knee_pain: 0.55
  hip_pain: 0.3
  joint_effusion: 0.72
  local_warmth: 0.58
  skin_erythema: 0.52
  pain_on_movement: 0.55
  chills: 0.28
  leucocytosis: 0.7
  raised_esr: 0.88
  raised_crp: 0.94
  septic_synovial_fluid: 0.85
  staph_aureus: 0.52
  gram_positive_cocci: 0.55
  positive_blood_culture: 0.38
  diabetes: 0.22
  injection_drug_use: 0.1
  dx.rheumatoid_arthritis: 0.12
  urate_crystals: 0.03
settled_by: ["Joint aspiration with cell count, Gram stain and culture", Blood cultures]
treatments: [antibiotics, surgery]
