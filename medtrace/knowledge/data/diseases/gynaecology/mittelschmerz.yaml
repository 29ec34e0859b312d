# Model-written; not reviewed by a clinician.
name: Mittelschmerz
synonyms: [Ovulation pain, Ovulatory pain]
icd10cm: N94.0
urgency: routine
by_exclusion: true
department: gynaecology
summary: >-
  A teenager or young woman with regular cycles has mild to moderate one-sided lower abdominal pain about two weeks
  after her last period began. It lasts hours to a day and has happened in the middle of earlier cycles, on either side.
  She is afebrile and eating normally, with slight adnexal tenderness. The pregnancy test is negative, and ultrasound
  shows at most a trace of free fluid.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.01, teen: 1, young: 0.9, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  midcycle_pain: 0.85
  lower_abdominal_pain: 0.72
  rlq_pain: 0.42
  llq_pain: 0.3
  pelvic_pain: 0.42
  cyclical_pelvic_pain: 0.28
  adnexal_tenderness: 0.35
  episodic_symptoms: 0.3
  pelvic_free_fluid: 0.18
  intermenstrual_bleeding: 0.1
  fever: 0.01
  vomiting: 0.03
  leucocytosis: 0.02
  rebound_tenderness: 0.03
settled_by: [Clinical diagnosis with pregnancy test]
treatments: [observation, medication]
