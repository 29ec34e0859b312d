# Model-written; not reviewed by a clinician.
name: Oculomotor nerve palsy
synonyms: [Third nerve palsy, Third cranial nerve palsy, Cranial nerve III palsy, Diabetic third nerve palsy,
  Oculomotor palsy]
icd10cm: H49.00
urgency: emergency
department: neurology
summary: >-
  An older adult with diabetes and hypertension has sudden double vision and a drooping eyelid, often with an ache
  behind the eye. The eye rests down and out and cannot adduct or look up. The pupil is spared when the cause is
  microvascular, and dilated and unreactive when an aneurysm or mass compresses the nerve.
per_100k: 4
age: {newborn: 0.01, infant: 0.02, child: 0.03, teen: 0.04, young: 0.15, middle: 0.55, old: 1}
female_share: 0.48
course: [hours, days]
findings:
  third_nerve_signs: 0.85
  ptosis: 0.92
  diplopia: 0.85
  ophthalmoplegia: 0.92
  mydriasis: 0.35
  anisocoria: 0.25
  fixed_pupil: 0.25
  periorbital_pain: 0.3
  headache: 0.35
  diabetes: 0.55
  hypertension: 0.55
  sudden_onset: 0.5
  fatigable_weakness: 0.01
  proptosis: 0.01
  fever: 0.01
settled_by: [CT or MR angiography, Glucose and HbA1c]
treatments: [observation, interventional]
