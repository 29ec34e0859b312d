# Model-written; not reviewed by a clinician.
name: Intertrigo
synonyms: [Intertriginous dermatitis]
icd10cm: L30.4
urgency: routine
department: dermatology
summary: >-
  A patient with obesity or diabetes has itching and burning in the folds under the breasts, the abdomen, the groin or
  the axillae, worse in hot weather. Opposing skin surfaces show mirror-image moist red patches with maceration,
  fissures and odor. There is no raised scaly border, and scrapings show no fungus unless it is secondarily infected.
per_100k: 150
age: {newborn: 0.3, infant: 0.5, child: 0.05, teen: 0.1, young: 0.35, middle: 0.7, old: 1}
female_share: 0.6
course: [days, weeks, months]
findings:
  intertriginous_rash: 0.95
  rash: 0.97
  skin_erythema: 0.9
  skin_maceration: 0.65
  itching: 0.65
  painful_skin_lesion: 0.4
  groin_rash: 0.4
  skin_fissures: 0.3
  skin_erosions: 0.25
  weeping_skin: 0.3
  obesity: 0.7
  diabetes: 0.3
  sweating: 0.3
  heat_exposure: 0.2
  satellite_lesions: 0.08
  koh_hyphae: 0.08
  scaly_border: 0.02
  coral_red_fluorescence: 0.02
settled_by: [Clinical diagnosis, Potassium hydroxide preparation]
treatments: [medication, lifestyle]
