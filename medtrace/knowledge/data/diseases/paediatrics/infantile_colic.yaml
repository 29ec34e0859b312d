# Model-written; not reviewed by a clinician.
name: Infantile colic
synonyms: [Infant colic, Baby colic]
icd10cm: R10.83
urgency: routine
by_exclusion: true
department: paediatrics
summary: >-
  A thriving infant between two weeks and three months old has bouts of intense, inconsolable crying for more than three
  hours a day on most days, usually in the evening, with a red face, clenched fists and legs drawn up. Between bouts the
  baby is content and feeds well. There is no fever, vomiting or blood in the stool, and weight gain and examination are
  normal.
per_100k: 30
age: {newborn: 0.8, infant: 1, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  paroxysmal_crying: 0.88
  inconsolable_crying: 0.75
  irritability: 0.55
  legs_drawn_up: 0.42
  well_between_episodes: 0.62
  episodic_symptoms: 0.55
  flatulence: 0.25
  flushing: 0.2
  fever: 0.01
  vomiting: 0.04
  rectal_bleeding: 0.01
  failure_to_thrive: 0.01
  poor_feeding: 0.04
settled_by: [Clinical diagnosis]
treatments: [supportive, observation]
