# Model-written; not reviewed by a clinician.
name: Major depressive disorder with psychotic features
synonyms: [Psychotic depression, Major depression with psychotic features, Depression with psychotic features,
  Delusional depression]
icd10cm: F32.3
urgency: urgent
department: psychiatry
is_a: major_depressive_disorder
summary: >-
  After weeks of severe low mood, loss of interest, insomnia, weight loss and guilt, an adult begins hearing voices that
  call them worthless or urge suicide, or becomes convinced of having sinned, being ruined or rotting inside.
  Hallucinations and delusions appear only during the depressive episode and match its themes. There is psychomotor
  slowing, self-neglect and often suicidal thinking, with previous episodes of depression.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.3, young: 0.8, middle: 1, old: 1}
female_share: 0.6
course: [weeks, months]
findings:
  depressed_mood: 0.93
  anhedonia: 0.75
  guilt: 0.7
  delusions: 0.7
  persecutory_delusions: 0.3
  auditory_hallucinations: 0.62
  insomnia: 0.65
  weight_loss: 0.45
  appetite_loss: 0.5
  fatigue: 0.55
  suicidal_ideation: 0.5
  psychomotor_retardation: 0.4
  hopelessness: 0.35
  poor_concentration: 0.4
  social_withdrawal: 0.4
  self_neglect: 0.25
  known_depression: 0.4
  functional_impairment: 0.35
  psychosis_without_mood_symptoms: 0.01
  previous_mania: 0.01
settled_by: [Psychiatric interview with timeline of mood and psychosis, Toxicology screen and TSH]
treatments: [medication, psychotherapy]
