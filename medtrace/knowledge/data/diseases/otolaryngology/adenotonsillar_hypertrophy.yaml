# Model-written; not reviewed by a clinician.
name: Adenotonsillar hypertrophy
synonyms: [Adenoid hypertrophy, Hypertrophy of tonsils and adenoids]
icd10cm: J35.3
urgency: routine
department: otolaryngology
implies: enlarged_tonsils
summary: >-
  A young child snores, breathes through the mouth and sleeps restlessly with pauses, often with repeated ear or throat
  infections. The tonsils and adenoids are large.
per_100k: 120
age: {newborn: 0, infant: 0.25, child: 1, teen: 0.2, young: 0.03, middle: 0.005, old: 0.002}
female_share: 0.48
course: [months, years]
findings:
  enlarged_tonsils: 0.85
  snoring: 0.85
  nasal_obstruction: 0.6
  witnessed_apnoeas: 0.38
  recurrent_ear_infections: 0.32
  sore_throat: 0.25
  daytime_sleepiness: 0.2
  fever: 0.03
settled_by: [Examination, Nasal endoscopy, Sleep study]
treatments: [surgery, observation]
