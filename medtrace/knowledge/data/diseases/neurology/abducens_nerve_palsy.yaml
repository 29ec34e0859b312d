# Model-written; not reviewed by a clinician.
name: Abducens nerve palsy
synonyms: [Sixth nerve palsy, Sixth cranial nerve palsy, Cranial nerve VI palsy, Abducens palsy, Lateral rectus palsy]
icd10cm: H49.20
urgency: urgent
department: neurology
summary: >-
  An adult with diabetes or hypertension, or a patient with head injury or raised intracranial pressure, has horizontal
  double vision, worse in the distance and on looking to one side, that clears on covering either eye. The affected eye
  is turned inward and cannot abduct, and the head turns to compensate. Lids and pupils are normal.
per_100k: 8
age: {newborn: 0.01, infant: 0.04, child: 0.08, teen: 0.08, young: 0.2, middle: 0.6, old: 1}
female_share: 0.48
course: [days]
findings:
  abduction_deficit: 0.93
  diplopia: 0.93
  strabismus: 0.5
  diabetes: 0.4
  hypertension: 0.45
  headache: 0.28
  sudden_onset: 0.4
  periorbital_pain: 0.15
  head_injury: 0.1
  ptosis: 0.01
  mydriasis: 0.005
  fever: 0.01
settled_by: [Brain MRI, Fundoscopy, Glucose and ESR]
treatments: [observation]
