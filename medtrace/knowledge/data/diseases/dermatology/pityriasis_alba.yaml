# Model-written; not reviewed by a clinician.
name: Pityriasis alba
synonyms: [Pityriasis simplex faciei]
icd10cm: L30.5
urgency: routine
department: dermatology
summary: >-
  A child with dry skin or atopy has several round, ill-defined, pale patches with very fine scale on the cheeks and
  upper arms, more obvious after the surrounding skin tans in summer. They may have been faintly pink at first and
  hardly itch. Pigment is reduced rather than absent, and potassium hydroxide scraping is negative.
per_100k: 60
age: {newborn: 0, infant: 0.15, child: 1, teen: 0.5, young: 0.04, middle: 0.005, old: 0}
female_share: 0.48
course: [weeks, months]
findings:
  hypopigmentation: 0.97
  facial_rash: 0.82
  skin_scaling: 0.52
  atopy: 0.48
  dry_skin: 0.45
  macules: 0.35
  sun_exposure: 0.3
  itching: 0.15
  depigmented_patches: 0.04
  spaghetti_and_meatballs: 0.01
settled_by: [Clinical diagnosis]
treatments: [observation, medication]
