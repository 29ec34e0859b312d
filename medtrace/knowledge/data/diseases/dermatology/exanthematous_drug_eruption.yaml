# Model-written; not reviewed by a clinician.
name: Exanthematous drug eruption
synonyms: [Morbilliform drug eruption, Maculopapular drug eruption, Morbilliform drug rash, Drug rash, Drug eruption]
icd10cm: L27.0
urgency: routine
department: dermatology
summary: >-
  Four to fourteen days after starting an antibiotic or another drug, an otherwise well patient has a symmetric, itchy,
  blanching rash of red macules and papules that spreads from the trunk to the limbs. The mucosae are spared and there
  are no blisters.
per_100k: 150
age: {newborn: 0.02, infant: 0.6, child: 0.5, teen: 0.5, young: 0.6, middle: 0.8, old: 1}
female_share: 0.58
course: [days]
findings:
  rash: 0.99
  maculopapular_rash: 0.92
  truncal_rash: 0.85
  generalised_rash: 0.55
  blanching_rash: 0.65
  itching: 0.72
  new_medication: 0.8
  antibiotic: 0.6
  penicillin: 0.35
  sulfonamide: 0.14
  anticonvulsant: 0.08
  fever: 0.15
  eosinophilia: 0.2
  mucosal_erosions: 0.01
  skin_bullae: 0.01
settled_by: [Drug history, Clearing after the drug is stopped]
treatments: [observation, medication]
