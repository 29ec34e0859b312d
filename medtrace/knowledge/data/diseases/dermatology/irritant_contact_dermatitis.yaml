# Model-written; not reviewed by a clinician.
name: Irritant contact dermatitis
synonyms: [Irritant dermatitis, Irritant diaper dermatitis, Irritant hand dermatitis]
icd10cm: L24.9
urgency: routine
department: dermatology
is_a: contact_dermatitis
summary: >-
  A cleaner, dishwasher, hairdresser or health worker with frequent exposure to water, soap or solvents has burning,
  stinging, dry red hands with scaling and painful fissures that improve on days off. In infants, glazed erythema covers
  the convex skin of the diaper area and spares the folds, often after diarrhea. The rash stays within the area of
  contact and patch tests are negative.
per_100k: 400
age: {newborn: 0.5, infant: 1, child: 0.2, teen: 0.3, young: 0.8, middle: 0.6, old: 0.3}
female_share: 0.6
course: [days, weeks, months]
findings:
  rash: 0.95
  skin_erythema: 0.88
  skin_irritant_exposure: 0.55
  hand_rash: 0.55
  nappy_rash: 0.25
  skin_fissures: 0.4
  dry_skin: 0.45
  skin_scaling: 0.45
  itching: 0.55
  painful_skin_lesion: 0.35
  eczematous_rash: 0.25
  symptoms_away_improve: 0.2
  healthcare_worker: 0.15
  vesicles: 0.12
  satellite_lesions: 0.02
  fever: 0.02
settled_by: [Clinical diagnosis]
treatments: [lifestyle, medication]
