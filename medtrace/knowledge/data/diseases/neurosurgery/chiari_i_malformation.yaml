# Model-written; not reviewed by a clinician.
name: Chiari I malformation
synonyms: [Chiari malformation type 1, Chiari malformation type I, Arnold-Chiari malformation type 1,
  Type I Chiari malformation]
icd10cm: G93.5
urgency: routine
department: neurosurgery
summary: >-
  A teenager or young adult has recurrent occipital headache and neck pain brought on by coughing, sneezing or
  straining, with dizziness, unsteadiness and sometimes downbeat nystagmus or difficulty swallowing. Numb, weak hands or
  scoliosis signal an associated syrinx. MRI shows pointed cerebellar tonsils more than 5 mm below the foramen magnum.
per_100k: 3
age: {newborn: 0, infant: 0.03, child: 0.35, teen: 0.8, young: 1, middle: 0.45, old: 0.06}
female_share: 0.7
course: [months, years]
findings:
  headache: 0.85
  occipital_headache: 0.65
  valsalva_headache: 0.58
  neck_pain: 0.5
  tonsillar_descent: 0.78
  ataxia: 0.38
  dizziness: 0.38
  nystagmus: 0.2
  central_nystagmus: 0.12
  syrinx: 0.3
  hand_numbness: 0.28
  pain_temperature_loss: 0.18
  scoliosis: 0.13
  dysphagia: 0.12
  recurrent_headache: 0.35
  spinal_defect: 0.005
  fever: 0.01
  hyperreflexia: 0.25
  diplopia: 0.1
settled_by: [MRI of brain and cervical spine]
treatments: [surgery, observation]
