# Model-written; not reviewed by a clinician.
name: Trochlear nerve palsy
synonyms: [Fourth nerve palsy, Superior oblique palsy, Fourth cranial nerve palsy, Cranial nerve IV palsy]
icd10cm: H49.10
urgency: routine
department: neurology
summary: >-
  After a head injury, or with diabetes, a patient has vertical or tilted double vision that is worst when reading or
  going down stairs. One eye sits higher, more so on gaze to the opposite side and on tilting the head toward it, and
  depresses poorly in adduction. The head is held tilted away from the affected side. Pupils and lids are normal.
per_100k: 5
age: {newborn: 0.02, infant: 0.1, child: 0.25, teen: 0.3, young: 0.5, middle: 0.8, old: 1}
female_share: 0.38
course: [days, weeks]
findings:
  diplopia: 0.95
  vertical_diplopia: 0.82
  torticollis: 0.55
  head_injury: 0.35
  strabismus: 0.3
  ophthalmoplegia: 0.35
  diabetes: 0.25
  hypertension: 0.3
  blurred_vision: 0.2
  ptosis: 0.01
  mydriasis: 0.005
settled_by: [Three-step cover test, Brain MRI]
treatments: [observation, surgery]
