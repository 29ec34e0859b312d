# Model-written; not reviewed by a clinician.
name: Bipolar disorder
synonyms: [Bipolar affective disorder, Manic-depressive illness, Bipolar illness, Known bipolar]
icd10cm: F31.9
urgency: urgent
department: psychiatry
term: known_bipolar_disorder
summary: >-
  Spells of depression alternate with periods of high or irritable mood, little need for sleep, racing thoughts and
  impulsive acts. Relapse often follows stopping a mood stabilizer.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.7, old: 0.35}
female_share: 0.53
course: [weeks, months, years]
findings:
  mood_swings: 0.65
  depressed_mood: 0.6
  irritability: 0.55
  elevated_mood: 0.4
  decreased_need_for_sleep: 0.42
  impulsivity: 0.4
  pressured_speech: 0.32
  suicidal_ideation: 0.3
  lithium: 0.25
  antipsychotic: 0.4
  family_mental_illness: 0.4
settled_by: [Psychiatric interview]
treatments: [medication, psychotherapy]
