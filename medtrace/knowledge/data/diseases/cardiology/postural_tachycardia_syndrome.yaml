# Model-written; not reviewed by a clinician.
name: Postural orthostatic tachycardia syndrome
synonyms: [POTS, Postural tachycardia syndrome]
icd10cm: G90.A
urgency: routine
department: cardiology
summary: >-
  A teenage girl or young woman, often after a viral illness or with hypermobile joints, has months of lightheadedness,
  palpitations, tremulousness, fatigue and mental clouding whenever upright, relieved by lying down. Heart rate rises by
  more than 30 beats per minute within ten minutes of standing without a fall in blood pressure. ECG, echocardiography
  and thyroid tests are normal.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 0.8, middle: 0.15, old: 0.01}
female_share: 0.85
course: [months, years]
findings:
  postural_tachycardia: 0.95
  postural_dizziness: 0.9
  palpitations: 0.8
  fatigue: 0.8
  exercise_intolerance: 0.6
  poor_concentration: 0.5
  headache: 0.45
  nausea: 0.35
  tremor: 0.3
  syncope: 0.28
  blurred_vision: 0.25
  tachycardia: 0.45
  recent_viral_illness: 0.2
  tilt_test_positive: 0.8
  dx.ehlers_danlos_syndrome: 0.12
  postural_drop: 0.04
settled_by: [Active stand or tilt-table test]
treatments: [lifestyle, medication, physiotherapy]
