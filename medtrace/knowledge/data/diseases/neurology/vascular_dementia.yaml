# Model-written; not reviewed by a clinician.
name: Vascular dementia
synonyms: [Multi-infarct dementia, Vascular cognitive impairment, Binswanger disease, Vascular neurocognitive disorder]
icd10cm: F01.50
urgency: routine
department: neurology
is_a: dementia_syndrome
summary: >-
  An older adult with hypertension, diabetes, smoking and previous strokes has cognitive decline in abrupt steps
  separated by plateaus. Planning, attention and speed are affected more than memory, with apathy, labile mood, unsteady
  gait and urinary urgency. Examination finds focal signs such as mild hemiparesis, pronator drift, asymmetric reflexes
  or an extensor plantar response. MRI shows multiple infarcts and confluent white matter disease.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.001, middle: 0.06, old: 1}
female_share: 0.46
course: [months, years]
findings:
  cognitive_decline: 0.97
  memory_loss: 0.8
  stepwise_decline: 0.55
  executive_dysfunction: 0.55
  previous_stroke: 0.55
  hypertension: 0.85
  diabetes: 0.4
  hyperlipidaemia: 0.45
  smoking: 0.4
  hemiparesis: 0.38
  babinski_sign: 0.25
  hyperreflexia: 0.25
  gait_disturbance: 0.4
  urinary_incontinence: 0.22
  white_matter_lesions: 0.5
  lacunar_infarct: 0.35
  brain_infarct: 0.5
  low_cognitive_score: 0.45
  depressed_mood: 0.2
  pseudobulbar_affect: 0.08
  confusion: 0.35
  fever: 0.01
  avolition: 0.35
  personality_change: 0.25
  recurrent_falls: 0.25
settled_by: [Brain MRI, Cognitive testing]
treatments: [medication, supportive, lifestyle]
