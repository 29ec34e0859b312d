# Model-written; not reviewed by a clinician.
name: Mild cognitive impairment
synonyms: [Mild neurocognitive disorder, MCI]
icd10cm: G31.84
urgency: routine
department: neurology
summary: >-
  An older adult notices forgetting names, appointments and recent conversations more than before and is worried about
  it. Testing shows a modest deficit in recall, but the person still lives independently, drives, cooks and manages
  money and medication, using lists and reminders. Mood, neurologic examination, vitamin B12 and thyroid tests are
  normal.
per_100k: 100
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.002, middle: 0.1, old: 1}
female_share: 0.54
course: [months, years]
findings:
  memory_loss: 0.96
  cognitive_decline: 0.98
  low_cognitive_score: 0.3
  aphasia: 0.15
  poor_concentration: 0.2
  anxiety: 0.15
  hypertension: 0.5
  hippocampal_atrophy: 0.1
  family_dementia: 0.2
  getting_lost: 0.03
  daily_living_dependence: 0.02
  confusion: 0.04
  hallucinations: 0.005
  gait_disturbance: 0.03
settled_by: [Cognitive testing, Vitamin B12 and TSH]
treatments: [observation, lifestyle]
