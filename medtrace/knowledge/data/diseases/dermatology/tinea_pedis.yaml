# Model-written; not reviewed by a clinician.
name: Tinea pedis
synonyms: [Athlete's foot, Foot ringworm, Dermatophytosis of the foot, Fungal foot infection]
icd10cm: B35.3
urgency: routine
department: dermatology
summary: >-
  An athlete or worker who wears closed, sweaty shoes and uses communal showers has itchy, peeling, macerated and
  fissured skin between the toes, or fine dry scale covering the soles and sides of the feet like a moccasin. Small
  blisters may appear on the instep and the toenails may be thick. Potassium hydroxide scraping shows septate hyphae.
per_100k: 400
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.7, young: 1, middle: 0.9, old: 0.7}
female_share: 0.32
course: [weeks, months]
findings:
  foot_rash: 0.85
  web_space_rash: 0.72
  itching: 0.82
  skin_scaling: 0.82
  skin_maceration: 0.5
  skin_fissures: 0.42
  skin_erythema: 0.5
  shared_sports_facilities: 0.35
  sports_activity: 0.3
  vesicles: 0.12
  thick_discoloured_nails: 0.25
  koh_hyphae: 0.85
  fever: 0.01
  scaly_border: 0.25
settled_by: [Potassium hydroxide scraping]
treatments: [medication]
