# Model-written; not reviewed by a clinician.
name: Swallowed foreign body
synonyms: [Foreign body ingestion, Ingested foreign body, Gastric foreign body]
icd10cm: T18.9XXA
urgency: urgent
department: emergency
implies: swallowed_object
summary: >-
  A child has swallowed a coin or a toy and is well, without drooling, cough or pain. A radiograph shows the object
  below the diaphragm.
per_100k: 40
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.35, young: 0.2, middle: 0.1, old: 0.06}
female_share: 0.46
course: [hours, days]
findings:
  swallowed_object: 0.92
  foreign_body_seen: 0.7
  small_object_exposure: 0.55
  feels_well: 0.45
  abdominal_pain: 0.1
  vomiting: 0.08
  drooling: 0.03
  stridor: 0.01
settled_by: ['Radiographs of the neck, chest and abdomen']
treatments: [observation, interventional]
