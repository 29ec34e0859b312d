# Model-written; not reviewed by a clinician.
name: Tetrodotoxin poisoning
synonyms: [Pufferfish poisoning, Fugu poisoning, Tetrodotoxin toxicity]
icd10cm: T61.771A
urgency: emergency
department: emergency
summary: >-
  Minutes to a few hours after eating pufferfish, often at a Japanese restaurant, a patient has numbness of the lips and
  tongue, tingling limbs, nausea, vomiting and dizziness. Weakness spreads rapidly to flaccid paralysis with slurred
  speech, difficulty swallowing, lost reflexes and respiratory failure while the patient stays awake. Hypotension and
  bradycardia occur.
per_100k: 0.03
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.3, young: 1, middle: 1, old: 0.5}
female_share: 0.35
course: [hours]
findings:
  pufferfish_meal: 0.8
  raw_seafood: 0.35
  east_asia_exposure: 0.3
  perioral_tingling: 0.85
  paraesthesia: 0.9
  nausea: 0.55
  vomiting: 0.45
  dizziness: 0.45
  muscle_weakness: 0.75
  flaccid_weakness: 0.3
  hyporeflexia: 0.45
  dysarthria: 0.35
  dysphagia: 0.25
  dyspnoea: 0.45
  hypotension: 0.3
  bradycardia: 0.2
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive]
