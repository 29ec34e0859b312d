# Model-written; not reviewed by a clinician.
name: Scabies
synonyms: [Sarcoptes scabiei infestation, Crusted scabies, Norwegian scabies]
icd10cm: B86
urgency: routine
department: dermatology
summary: >-
  A patient from a crowded home, shelter or nursing home has weeks of intense itching that is worst at night, and close
  contacts itch too. There are small excoriated red papules, vesicles and thin wavy burrows in the finger webs and on
  the wrists, axillae, waist and genitals; infants have palm and sole lesions. Skin scraping shows mites, eggs or feces.
per_100k: 250
age: {newborn: 0.05, infant: 0.6, child: 1, teen: 1, young: 0.9, middle: 0.45, old: 0.6}
female_share: 0.52
course: [weeks]
findings:
  itching: 0.98
  nocturnal_itch: 0.72
  rash: 0.92
  papules: 0.8
  burrows: 0.58
  web_space_rash: 0.65
  hand_rash: 0.62
  excoriations: 0.68
  itchy_contacts: 0.48
  groin_rash: 0.25
  intertriginous_rash: 0.22
  truncal_rash: 0.35
  vesicles: 0.2
  crusting: 0.15
  crowded_living: 0.2
  homelessness: 0.1
  mites_on_scraping: 0.65
  fever: 0.02
  pustules: 0.14
settled_by: [Skin scraping or dermoscopy]
treatments: [medication]
