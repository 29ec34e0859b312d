# Model-written; not reviewed by a clinician.
name: Frontotemporal dementia
synonyms: [Pick disease, Frontotemporal lobar degeneration, Behavioral variant frontotemporal dementia,
  Primary progressive aphasia, Frontotemporal neurocognitive disorder, FTD]
icd10cm: G31.09
urgency: routine
department: neurology
is_a: dementia_syndrome
summary: >-
  A person in their fifties or sixties has a gradual change in personality: rude or sexually inappropriate remarks,
  impulsive acts, apathy, loss of empathy and hygiene, compulsive rituals and overeating of sweets, without insight.
  Some instead lose language. Memory and orientation are relatively preserved early. Grasp and snout reflexes may
  appear. MRI shows frontal and anterior temporal atrophy; histology shows round tau inclusions.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 1, old: 0.8}
female_share: 0.46
course: [months, years]
findings:
  personality_change: 0.85
  disinhibition: 0.75
  hyperorality: 0.45
  avolition: 0.45
  lack_of_empathy: 0.3
  cognitive_decline: 0.6
  executive_dysfunction: 0.4
  aphasia: 0.3
  self_neglect: 0.3
  poor_insight: 0.3
  hypersexuality: 0.2
  impulsivity: 0.25
  aggression: 0.25
  compulsions: 0.15
  weight_gain: 0.2
  frontal_release: 0.25
  frontotemporal_atrophy: 0.45
  family_dementia: 0.25
  memory_loss: 0.35
  visual_hallucinations: 0.02
settled_by: [Brain MRI, Neuropsychological testing]
treatments: [supportive, medication]
