# Model-written; not reviewed by a clinician.
name: Mitochondrial encephalomyopathy
synonyms: [MELAS, MELAS syndrome, Mitochondrial myopathy,
  "Mitochondrial encephalopathy, lactic acidosis and stroke-like episodes", MERRF,
  Myoclonic epilepsy with ragged red fibers]
icd10cm: E88.41
urgency: urgent
department: neurology
summary: >-
  A short child or young adult with exercise intolerance, muscle weakness, deafness and migraine-like headaches with
  vomiting has seizures, myoclonus or stroke-like episodes of hemiparesis and visual loss. The mother and siblings are
  affected to varying degrees. Lactate is high in blood and CSF, brain lesions cross vascular territories, and muscle
  biopsy shows ragged red fibers.
per_100k: 0.4
age: {newborn: 0.02, infant: 0.15, child: 0.9, teen: 1, young: 0.7, middle: 0.15, old: 0.02}
female_share: 0.5
course: [days, months, years]
findings:
  ragged_red_fibres: 0.88
  raised_lactate: 0.9
  seizure: 0.75
  muscle_weakness: 0.72
  exercise_intolerance: 0.62
  hemiparesis: 0.42
  headache: 0.52
  vomiting: 0.42
  sensorineural_hearing_loss: 0.5
  short_stature: 0.48
  myoclonus: 0.32
  ataxia: 0.32
  visual_disturbance: 0.42
  cognitive_decline: 0.42
  family_similar_illness: 0.52
  diabetes: 0.2
  ptosis: 0.2
  raised_ck: 0.35
settled_by: [Mitochondrial DNA testing, Muscle biopsy, Lactate]
treatments: [supportive, medication]
