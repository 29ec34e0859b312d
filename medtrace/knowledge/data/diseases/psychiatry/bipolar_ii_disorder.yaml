# Model-written; not reviewed by a clinician.
name: Bipolar II disorder
synonyms: [Bipolar 2 disorder, Bipolar disorder type II, Hypomanic episode, Bipolar 2]
icd10cm: F31.81
urgency: routine
department: psychiatry
is_a: bipolar_disorder
implies: hypomanic_periods
summary: >-
  A young adult presents with recurrent major depression: low mood, loss of interest, fatigue, guilt and oversleeping.
  On questioning there have been spells of four days or more of unusual cheerfulness, confidence, talkativeness and
  productivity on only a few hours of sleep, with some overspending. Others noticed the change, but the patient kept
  working, stayed in touch with reality and was never hospitalized.
per_100k: 70
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.4, young: 1, middle: 0.5, old: 0.1}
female_share: 0.58
course: [weeks, months, years]
findings:
  depressed_mood: 0.75
  known_depression: 0.6
  hypomanic_periods: 0.45
  increased_energy: 0.72
  decreased_need_for_sleep: 0.65
  elevated_mood: 0.5
  pressured_speech: 0.4
  anhedonia: 0.5
  fatigue: 0.5
  hypersomnia: 0.3
  guilt: 0.3
  flight_of_ideas: 0.25
  irritability: 0.35
  reckless_spending: 0.22
  poor_concentration: 0.35
  suicidal_ideation: 0.22
  mood_swings: 0.3
  grandiosity: 0.15
  family_mental_illness: 0.25
  delusions: 0.01
  hallucinations: 0.01
  brought_by_police: 0.01
  insomnia: 0.35
  hopelessness: 0.3
  hypersexuality: 0.18
settled_by: [Psychiatric interview with lifetime mood history]
treatments: [medication, psychotherapy]
