# Model-written; not reviewed by a clinician.
name: Somatic symptom disorder
synonyms: [Somatization disorder, Briquet syndrome, Somatic symptom disorder with predominant pain]
icd10cm: F45.1
urgency: routine
by_exclusion: true
department: psychiatry
summary: >-
  An adult has had one or more distressing bodily symptoms, such as abdominal pain, headache, fatigue, nausea or limb
  pain, for more than six months. The patient devotes excessive time and worry to them, misses work, and has seen many
  physicians. Repeated examinations, laboratory tests, imaging and endoscopy have been normal, but reassurance does not
  help and more tests are requested. Symptoms worsen with stress.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.4, young: 1, middle: 0.9, old: 0.35}
female_share: 0.75
course: [months, years]
findings:
  repeated_negative_workups: 0.75
  multiple_somatic_complaints: 0.35
  health_preoccupation: 0.5
  anxiety: 0.55
  abdominal_pain: 0.5
  headache: 0.42
  fatigue: 0.45
  nausea: 0.28
  back_pain: 0.25
  joint_pain: 0.2
  bloating: 0.2
  dizziness: 0.18
  chest_pain: 0.15
  functional_impairment: 0.4
  emotional_stress: 0.35
  depressed_mood: 0.22
  insomnia: 0.22
  external_incentive: 0.02
  fever: 0.01
  weight_loss: 0.03
settled_by: [Clinical interview and review of earlier investigations]
treatments: [psychotherapy, medication]
