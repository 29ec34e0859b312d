# Model-written; not reviewed by a clinician.
name: Cutaneous candidiasis
synonyms: [Candidal intertrigo, Candidal diaper dermatitis, Candida diaper rash]
icd10cm: B37.2
urgency: routine
department: dermatology
summary: >-
  An infant in diapers, or an obese or diabetic adult, often after antibiotics, has a sore, itchy, moist, beefy red rash
  deep in the skin folds of the groin, beneath the breasts or under the abdomen. The plaques are macerated, with
  satellite papules and pustules beyond the edge. Potassium hydroxide preparation shows budding yeast and pseudohyphae.
per_100k: 200
age: {newborn: 0.6, infant: 1, child: 0.06, teen: 0.04, young: 0.15, middle: 0.3, old: 0.5}
female_share: 0.58
course: [days, weeks]
findings:
  rash: 0.97
  intertriginous_rash: 0.68
  satellite_lesions: 0.75
  skin_erythema: 0.9
  nappy_rash: 0.35
  groin_rash: 0.35
  skin_maceration: 0.45
  itching: 0.6
  pustules: 0.35
  skin_plaques: 0.4
  obesity: 0.4
  diabetes: 0.32
  antibiotic: 0.2
  candida_seen: 0.75
  oral_thrush: 0.12
  fever: 0.02
settled_by: [Potassium hydroxide scraping]
treatments: [medication]
