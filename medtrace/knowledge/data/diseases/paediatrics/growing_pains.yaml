# Model-written; not reviewed by a clinician.
name: Growing pains
synonyms: [Benign nocturnal limb pains of childhood]
icd10cm: R29.898
urgency: routine
by_exclusion: true
department: paediatrics
summary: >-
  A healthy child of three to twelve has months of intermittent aching in both thighs, shins or calves in the evening or
  at night, often after an active day. It may wake the child, is eased by massage and is gone by morning. Activity,
  gait, growth, examination and blood tests are normal.
per_100k: 150
age: {newborn: 0, infant: 0.02, child: 1, teen: 0.1, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [weeks, months, years]
findings:
  lower_limb_pain: 0.97
  night_pain: 0.85
  shin_pain: 0.45
  thigh_pain: 0.35
  knee_pain: 0.2
  episodic_symptoms: 0.7
  relieved_by_massage: 0.55
  well_between_episodes: 0.5
  sports_activity: 0.3
  relieved_by_nsaids: 0.3
  family_similar_illness: 0.2
  limp: 0.01
  joint_swelling: 0.01
  fever: 0.01
  point_tenderness: 0.01
  weight_loss: 0.01
  raised_esr: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive, observation]
