# Model-written; not reviewed by a clinician.
name: Schizoaffective disorder
synonyms: [Schizoaffective psychosis, Schizoaffective disorder depressive type, Schizoaffective disorder bipolar type]
icd10cm: F25.9
urgency: urgent
department: psychiatry
is_a: psychotic_disorder
summary: >-
  An adult has long-standing auditory hallucinations and persecutory delusions together with major depressive or manic
  episodes that fill most of the illness. At times there is sadness, guilt, loss of interest and suicidal thinking, or
  elation with little sleep. For at least two weeks, the voices and delusions have continued while mood was normal. Work
  and self-care have declined. Toxicology is negative.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.6, old: 0.1}
female_share: 0.56
course: [months, years]
findings:
  auditory_hallucinations: 0.88
  delusions: 0.8
  persecutory_delusions: 0.6
  psychosis_without_mood_symptoms: 0.4
  depressed_mood: 0.68
  known_depression: 0.4
  anhedonia: 0.42
  guilt: 0.32
  insomnia: 0.42
  suicidal_ideation: 0.3
  elevated_mood: 0.2
  decreased_need_for_sleep: 0.22
  pressured_speech: 0.22
  grandiosity: 0.22
  previous_mania: 0.18
  disorganised_speech: 0.3
  flat_affect: 0.28
  self_neglect: 0.28
  functional_impairment: 0.42
  social_withdrawal: 0.35
  fatigue: 0.3
  poor_concentration: 0.3
settled_by: [Psychiatric interview with timeline of mood and psychosis]
treatments: [medication, psychotherapy]
