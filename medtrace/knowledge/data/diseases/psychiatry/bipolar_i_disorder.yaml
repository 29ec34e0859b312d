# Model-written; not reviewed by a clinician.
name: Bipolar I disorder
synonyms: [Bipolar 1 disorder, Bipolar disorder type I, Manic depression, Manic episode, Acute mania, Mania, Bipolar
  disorder with psychotic features, Bipolar disorder with rapid cycling, Bipolar 1, Bipolar mania]
icd10cm: F31.9
urgency: urgent
department: psychiatry
is_a: bipolar_disorder
implies: previous_mania
summary: >-
  A young adult has had a week or more of euphoric or irritable mood with boundless energy and almost no need for sleep.
  The patient starts grand projects, claims special powers, spends savings recklessly and is sexually indiscreet, losing
  a job or being brought in by police. Speech is loud, rapid and hard to interrupt, with flight of ideas and
  distractibility. Past depressive episodes are common. Toxicology is negative.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.4, young: 1, middle: 0.5, old: 0.15}
female_share: 0.5
course: [days, weeks]
findings:
  decreased_need_for_sleep: 0.72
  pressured_speech: 0.78
  grandiosity: 0.68
  elevated_mood: 0.55
  increased_energy: 0.6
  flight_of_ideas: 0.55
  irritability: 0.5
  reckless_spending: 0.42
  impulsivity: 0.55
  hypersexuality: 0.28
  inattention: 0.38
  agitation: 0.4
  insomnia: 0.35
  delusions: 0.35
  auditory_hallucinations: 0.15
  bizarre_behaviour: 0.35
  known_depression: 0.4
  previous_mania: 0.25
  functional_impairment: 0.4
  brought_by_police: 0.18
  aggression: 0.2
  seductive_manner: 0.12
  family_mental_illness: 0.25
  poor_insight: 0.25
  disorganised_speech: 0.2
  stimulant_use: 0.03
  mood_swings: 0.5
  suicidal_ideation: 0.15
  depressed_mood: 0.3
settled_by: [Psychiatric interview with collateral history, Urine toxicology and TSH]
treatments: [medication, psychotherapy]
