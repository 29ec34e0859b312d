# Model-written; not reviewed by a clinician.
name: Anxiety disorder
synonyms: [Anxiety neurosis, Anxiety]
icd10cm: F41.9
urgency: routine
by_exclusion: true
department: psychiatry
term: anxiety_disorder
summary: >-
  The patient is persistently nervous, tense and worried, often under stress, with poor sleep, palpitations, chest
  tightness or dizziness. Examination and tests are normal.
per_100k: 500
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.7, old: 0.35}
female_share: 0.65
course: [weeks, months, years]
findings:
  anxiety: 0.95
  excessive_worry: 0.6
  insomnia: 0.5
  life_stressor: 0.45
  palpitations: 0.35
  poor_concentration: 0.35
  irritability: 0.3
  panic_attacks: 0.25
  chest_tightness: 0.22
  depressed_mood: 0.25
  hallucinations: 0.01
settled_by: [Psychiatric interview, Thyroid tests]
treatments: [psychotherapy, medication]
