# Model-written; not reviewed by a clinician.
name: Erythrasma
synonyms: [Corynebacterium minutissimum infection]
icd10cm: L08.1
urgency: routine
department: dermatology
summary: >-
  An obese or diabetic adult in a humid climate has well-defined, red-brown, finely wrinkled and scaly patches in the
  groin, axillae or under the breasts, or macerated toe webs. Itch is slight, and there is no raised edge or central
  clearing. The patches fluoresce coral red under a Wood lamp, and potassium hydroxide scraping is negative.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.42
course: [weeks, months]
findings:
  intertriginous_rash: 0.7
  groin_rash: 0.5
  coral_red_fluorescence: 0.88
  well_demarcated_lesion: 0.5
  skin_scaling: 0.55
  hyperpigmentation: 0.45
  web_space_rash: 0.25
  diabetes: 0.4
  obesity: 0.45
  itching: 0.35
  satellite_lesions: 0.02
  koh_hyphae: 0.03
settled_by: [Wood lamp examination]
treatments: [antibiotics]
