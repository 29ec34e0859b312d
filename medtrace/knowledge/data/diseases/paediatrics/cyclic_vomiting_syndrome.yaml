# Model-written; not reviewed by a clinician.
name: Cyclic vomiting syndrome
synonyms: [Cyclical vomiting syndrome]
icd10cm: R11.15
urgency: routine
by_exclusion: true
department: paediatrics
summary: >-
  A school-age child with a personal or family history of migraine has recurrent, stereotyped attacks of intense nausea
  and vomiting that begin in the early morning, last hours to a few days and recur every few weeks. Pallor, lethargy and
  abdominal pain accompany them. The child is entirely well between attacks, with normal growth, labs and imaging.
per_100k: 3
age: {newborn: 0, infant: 0.05, child: 1, teen: 0.6, young: 0.3, middle: 0.08, old: 0.01}
female_share: 0.57
course: [months, years]
findings:
  vomiting: 0.99
  cyclical_vomiting: 0.8
  episodic_symptoms: 0.8
  well_between_episodes: 0.75
  nausea: 0.85
  abdominal_pain: 0.55
  pallor: 0.4
  fatigue: 0.4
  dehydration: 0.35
  family_migraine: 0.5
  headache: 0.3
  emotional_stress: 0.25
  fever: 0.05
  weight_loss: 0.04
  diarrhoea: 0.08
  retching: 0.65
  photophobia: 0.3
settled_by: [Clinical diagnosis]
treatments: [medication, supportive]
