# Model-written; not reviewed by a clinician.
name: Multiple system atrophy
synonyms: [Shy-Drager syndrome, Olivopontocerebellar atrophy, Striatonigral degeneration, Multisystem atrophy]
icd10cm: G90.3
urgency: routine
department: neurology
summary: >-
  A person in their fifties or sixties has symmetric stiffness and slowness or cerebellar ataxia together with early,
  severe autonomic failure: faintness on standing with a large fall in blood pressure, urinary incontinence or
  retention, erectile dysfunction and reduced sweating. Slurred speech, stridor and dream enactment are common. Levodopa
  helps little. MRI shows pontine and cerebellar atrophy with a hot cross bun sign.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 1, old: 0.9}
female_share: 0.45
course: [months, years]
findings:
  parkinsonism: 0.85
  bradykinesia: 0.65
  muscle_rigidity: 0.45
  postural_drop: 0.75
  postural_dizziness: 0.55
  urinary_incontinence: 0.6
  impotence: 0.45
  ataxia: 0.55
  dysmetria: 0.3
  dysarthria: 0.45
  syncope: 0.3
  constipation: 0.35
  autonomic_dysfunction: 0.35
  dream_enactment: 0.3
  poor_levodopa_response: 0.3
  cerebellar_atrophy: 0.3
  recurrent_falls: 0.4
  stridor: 0.08
  dementia: 0.02
  urinary_retention: 0.35
  hyperreflexia: 0.45
settled_by: [Clinical diagnosis with autonomic testing, Brain MRI]
treatments: [supportive, medication]
