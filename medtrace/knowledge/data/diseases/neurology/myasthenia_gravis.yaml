# Model-written; not reviewed by a clinician.
name: Myasthenia gravis
synonyms: [Ocular myasthenia, Myasthenic crisis, Generalized myasthenia gravis, Myasthenia]
icd10cm: G70.00
urgency: urgent
department: neurology
summary: >-
  A young woman or older man has drooping eyelids and double vision that worsen through the day and improve with rest,
  with tiring when chewing, nasal speech, difficulty swallowing and proximal weakness. Ptosis increases on sustained
  upgaze and improves with ice. Pupils, reflexes and sensation are normal. Acetylcholine receptor antibodies are
  present, repetitive stimulation shows a decrement, and CT may show a thymoma.
per_100k: 3.5
age: {newborn: 0.02, infant: 0.01, child: 0.06, teen: 0.25, young: 0.8, middle: 0.7, old: 1}
female_share: 0.56
course: [weeks, months]
findings:
  ptosis: 0.82
  diplopia: 0.72
  fatigable_weakness: 0.78
  muscle_weakness: 0.85
  proximal_weakness: 0.35
  dysphagia: 0.38
  bulbar_weakness: 0.35
  dysarthria: 0.25
  ophthalmoplegia: 0.3
  fatigue: 0.5
  relieved_by_rest: 0.35
  blurred_vision: 0.2
  achr_antibody: 0.42
  edrophonium_response: 0.25
  decremental_response: 0.22
  anterior_mediastinal_mass: 0.17
  dyspnoea: 0.15
  respiratory_muscle_weakness: 0.08
  numbness: 0.01
  areflexia: 0.005
  mydriasis: 0.003
  facial_weakness: 0.35
  difficulty_with_stairs: 0.15
settled_by: [Acetylcholine receptor antibodies, Repetitive nerve stimulation, Chest CT]
treatments: [medication, immunotherapy, surgery]
