# Model-written; not reviewed by a clinician.
name: Major depressive disorder
synonyms: [Major depression, Clinical depression, Unipolar depression, Major depressive episode, Major depression
  disorder, Melancholic depression, Depressive pseudodementia, MDD, Recurrent depressive disorder, Depression,
  Depressive disorder, Depressive illness]
icd10cm: F32.9
urgency: routine
department: psychiatry
term: known_depression
summary: >-
  An adult has felt sad or empty nearly every day for more than two weeks and has lost interest in hobbies and friends.
  There is fatigue, poor sleep with early morning awakening, reduced appetite and weight, poor concentration, guilt,
  worthlessness and thoughts of death. Work suffers. The patient is tearful and slow, with poor eye contact and a
  constricted affect. Older people complain of memory loss and give little effort on testing.
per_100k: 2500
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.7, young: 1, middle: 0.9, old: 0.6}
female_share: 0.64
course: [weeks, months]
findings:
  depressed_mood: 0.88
  anhedonia: 0.8
  fatigue: 0.75
  insomnia: 0.68
  early_waking: 0.25
  hypersomnia: 0.15
  poor_concentration: 0.6
  guilt: 0.5
  hopelessness: 0.3
  appetite_loss: 0.5
  weight_loss: 0.35
  suicidal_ideation: 0.3
  psychomotor_retardation: 0.22
  tearfulness: 0.3
  social_withdrawal: 0.35
  functional_impairment: 0.35
  irritability: 0.2
  low_libido: 0.12
  memory_loss: 0.12
  flat_affect: 0.2
  life_stressor: 0.25
  recent_bereavement: 0.1
  known_depression: 0.25
  anxiety: 0.25
  school_difficulty: 0.06
  delusions: 0.01
  hallucinations: 0.01
  previous_mania: 0.01
  agitation: 0.2
  weight_gain: 0.16
  increased_appetite: 0.14
settled_by: [Clinical interview with PHQ-9 and suicide risk assessment, TSH and blood count]
treatments: [psychotherapy, medication]
