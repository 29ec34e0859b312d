# Model-written; not reviewed by a clinician.
name: Dyshidrotic eczema
synonyms: [Pompholyx, Dyshidrosis, Acute palmoplantar eczema, Dyshidrotic dermatitis]
icd10cm: L30.1
urgency: routine
department: dermatology
summary: >-
  A young adult has recurrent crops of very itchy, deep-seated, clear vesicles like tapioca on the sides of the fingers,
  the palms and the soles. Episodes follow heat, sweating, stress or wet work, last two or three weeks, and end with
  peeling and painful cracks. There is often a history of atopy or nickel allergy. Fungal scraping is negative.
per_100k: 60
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.6
course: [days, weeks]
findings:
  deep_hand_vesicles: 0.8
  vesicles: 0.95
  hand_rash: 0.88
  palm_sole_rash: 0.65
  itching: 0.93
  foot_rash: 0.25
  desquamation: 0.4
  skin_fissures: 0.3
  atopy: 0.4
  episodic_symptoms: 0.45
  skin_irritant_exposure: 0.25
  emotional_stress: 0.2
  spongiosis: 0.4
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication]
