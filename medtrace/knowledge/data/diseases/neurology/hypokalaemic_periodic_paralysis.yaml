# Model-written; not reviewed by a clinician.
name: Hypokalaemic periodic paralysis
synonyms: [Hypokalemic periodic paralysis, Thyrotoxic periodic paralysis, Familial periodic paralysis]
icd10cm: G72.3
urgency: emergency
department: neurology
summary: >-
  A teenager or young man wakes unable to move his limbs after heavy exercise or a large carbohydrate meal, and has had
  similar attacks that cleared within hours. Weakness is flaccid and proximal with reduced reflexes; sensation,
  alertness and breathing are normal. Potassium is low during the attack, with U waves. There may be an affected parent
  or, in Asian men, thyrotoxicosis.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.2, teen: 1, young: 0.8, middle: 0.12, old: 0.01}
female_share: 0.2
course: [hours]
findings:
  episodic_paralysis: 0.62
  muscle_weakness: 0.98
  hypokalaemia: 0.9
  severe_hypokalaemia: 0.55
  quadriparesis: 0.45
  flaccid_weakness: 0.45
  proximal_weakness: 0.4
  hyporeflexia: 0.72
  sudden_onset: 0.5
  episodic_symptoms: 0.55
  physical_strain: 0.38
  family_similar_illness: 0.3
  u_waves: 0.3
  asian_ancestry: 0.18
  low_tsh: 0.2
  numbness: 0.02
  diarrhoea: 0.02
settled_by: [Serum potassium during an attack, Thyroid function, ECG]
treatments: [medication, lifestyle]
