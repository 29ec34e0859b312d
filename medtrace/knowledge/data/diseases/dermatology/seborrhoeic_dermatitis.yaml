# Model-written; not reviewed by a clinician.
name: Seborrhoeic dermatitis
synonyms: [Seborrheic dermatitis, Seborrheic eczema, Cradle cap, Infantile seborrheic dermatitis, Pityriasis capitis]
labels: [Dandruff]
icd10cm: L21.9
urgency: routine
department: dermatology
summary: >-
  A young infant, or an adult sometimes with Parkinson disease or HIV, has mildly itchy, erythematous patches with
  greasy yellow scale on the scalp, eyebrows, nasolabial folds, ears and central chest. Dandruff is prominent and flares
  come in winter or with stress. Infants feed well and have thick adherent crusts on the scalp, sometimes with salmon
  patches in the neck folds and diaper area.
per_100k: 400
age: {newborn: 0.6, infant: 1, child: 0.05, teen: 0.3, young: 0.5, middle: 0.5, old: 0.6}
female_share: 0.42
course: [weeks, months, years]
findings:
  rash: 0.92
  greasy_scale: 0.8
  skin_scaling: 0.95
  scalp_rash: 0.75
  seborrhoeic_distribution: 0.55
  facial_rash: 0.6
  skin_erythema: 0.75
  itching: 0.5
  skin_plaques: 0.4
  crusting: 0.15
  truncal_rash: 0.15
  intertriginous_rash: 0.1
  dx.parkinson_disease: 0.08
  hiv_infection: 0.07
  silvery_scale: 0.02
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication]
