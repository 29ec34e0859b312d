# Model-written; not reviewed by a clinician.
name: Phenytoin toxicity
synonyms: [Phenytoin overdose, Phenytoin poisoning, Dilantin toxicity, Phenytoin intoxication]
icd10cm: T42.0X1A
urgency: urgent
department: neurology
summary: >-
  A patient with epilepsy on phenytoin, after a dose increase or a new interacting drug, becomes dizzy and unsteady with
  double vision, slurred speech, nausea and drowsiness. Examination shows horizontal nystagmus, a broad-based ataxic
  gait and poor finger-to-nose testing. Long-term use leaves overgrown gums, coarse features and hirsutism. Brain
  imaging is unremarkable and the serum phenytoin level is high.
per_100k: 1
age: {newborn: 0.02, infant: 0.05, child: 0.2, teen: 0.3, young: 0.6, middle: 1, old: 1}
female_share: 0.45
course: [days, weeks]
findings:
  phenytoin: 0.92
  dx.epilepsy: 0.75
  new_medication: 0.35
  overdose: 0.15
  nystagmus: 0.8
  ataxia: 0.85
  dysarthria: 0.45
  diplopia: 0.35
  dizziness: 0.5
  confusion: 0.45
  nausea: 0.3
  dysmetria: 0.35
  tremor: 0.2
  gingival_hyperplasia: 0.25
  hirsutism: 0.08
  low_albumin: 0.15
  normal_brain_imaging: 0.3
  fever: 0.02
settled_by: [Serum phenytoin level]
treatments: [supportive]
