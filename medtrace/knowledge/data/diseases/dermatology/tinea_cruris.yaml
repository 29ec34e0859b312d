# Model-written; not reviewed by a clinician.
name: Tinea cruris
synonyms: [Jock itch, Groin ringworm]
icd10cm: B35.6
urgency: routine
department: dermatology
summary: >-
  A young man who sweats heavily, is obese or has athlete's foot has an itchy red-brown rash spreading from the inguinal
  creases onto the inner thighs. It has a sharp, raised, scaly, arc-shaped border with partial central clearing and
  spares the scrotum. Potassium hydroxide scraping of the edge shows branching septate hyphae.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.8, young: 1, middle: 0.8, old: 0.5}
female_share: 0.2
course: [weeks, months]
findings:
  groin_rash: 0.95
  itching: 0.9
  scaly_border: 0.6
  skin_scaling: 0.75
  annular_lesion: 0.5
  skin_erythema: 0.7
  well_demarcated_lesion: 0.5
  koh_hyphae: 0.85
  obesity: 0.3
  sports_activity: 0.3
  dx.tinea_pedis: 0.25
  satellite_lesions: 0.03
settled_by: [Potassium hydroxide scraping]
treatments: [medication]
