# Model-written; not reviewed by a clinician.
name: ACE inhibitor angioedema
synonyms: [ACE inhibitor-induced angioedema, Drug-induced angioedema, Bradykinin-mediated angioedema,
  Angiotensin-converting enzyme inhibitor angioedema]
icd10cm: T78.3XXA
urgency: emergency
department: emergency
is_a: idiopathic_angioedema
summary: >-
  An adult with hypertension, more often Black, taking lisinopril or another ACE inhibitor for days or years develops
  asymmetric, nonpitting swelling of the lips, tongue or face over a few hours. There is no itching, hives or wheeze and
  blood pressure is maintained. Muffled voice, drooling or stridor marks laryngeal involvement. Antihistamines and
  epinephrine help little, and C4 is normal.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.02, young: 0.15, middle: 0.8, old: 1}
female_share: 0.55
course: [hours]
findings:
  ace_inhibitor: 0.88
  arb: 0.05
  hypertension: 0.88
  new_medication: 0.35
  african_ancestry: 0.3
  angioedema: 0.97
  facial_swelling: 0.5
  dysphagia: 0.25
  muffled_voice: 0.15
  hoarseness: 0.15
  drooling: 0.12
  dyspnoea: 0.25
  stridor: 0.1
  urticaria: 0.01
  itching: 0.03
  wheeze: 0.03
  hypotension: 0.02
  low_c4: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis, Airway examination]
treatments: [supportive, medication]
