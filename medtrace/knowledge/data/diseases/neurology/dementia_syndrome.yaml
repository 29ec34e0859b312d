# Model-written; not reviewed by a clinician.
name: Dementia
synonyms: [Major neurocognitive disorder, Mixed dementia, Senile dementia]
icd10cm: F03.90
urgency: routine
department: neurology
term: dementia
summary: >-
  An older adult has had progressive loss of memory and judgment for a year or more, and now needs help with money,
  medicines and daily tasks. The patient is alert, and cognitive scores are low.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.002, middle: 0.06, old: 1}
female_share: 0.62
course: [months, years]
findings:
  memory_loss: 0.9
  cognitive_decline: 0.88
  dementia: 0.6
  daily_living_dependence: 0.65
  low_cognitive_score: 0.65
  confusion: 0.4
  getting_lost: 0.35
  cerebral_atrophy: 0.45
  agitation: 0.22
  fever: 0.01
settled_by: [Cognitive testing, B12 and thyroid tests, Brain imaging]
treatments: [supportive, medication]
