# Model-written; not reviewed by a clinician.
name: Chronic fatigue syndrome
synonyms: [Myalgic encephalomyelitis, Systemic exertion intolerance disease]
icd10cm: G93.32
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  For more than six months, often since a viral illness, a previously active adult has had disabling fatigue that rest
  does not relieve and that worsens for days after slight exertion. Sleep is unrefreshing, concentration is poor and
  standing causes dizziness. Examination and routine tests are normal.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.7, young: 1, middle: 0.9, old: 0.2}
female_share: 0.75
course: [months, years]
findings:
  fatigue: 0.99
  exercise_intolerance: 0.85
  unrefreshing_sleep: 0.88
  poor_concentration: 0.8
  functional_impairment: 0.85
  malaise: 0.7
  myalgia: 0.65
  headache: 0.55
  joint_pain: 0.42
  postural_dizziness: 0.45
  sore_throat: 0.3
  memory_loss: 0.35
  recent_viral_illness: 0.3
  repeated_negative_workups: 0.4
  weight_loss: 0.03
  raised_crp: 0.03
  low_haemoglobin: 0.03
  raised_tsh: 0.02
settled_by: [Clinical criteria, Blood tests that exclude other causes]
treatments: [supportive, lifestyle]
