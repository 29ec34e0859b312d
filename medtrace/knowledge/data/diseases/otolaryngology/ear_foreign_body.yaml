# Model-written; not reviewed by a clinician.
name: Foreign body in the ear
synonyms: [Aural foreign body, Bead in ear, Insect in ear]
icd10cm: T16.9XXA
urgency: routine
department: otolaryngology
implies: foreign_body_seen
summary: >-
  A child has pushed a bead into the ear, or an adult has a cotton tip or an insect in it. The ear feels blocked or
  sore, and the object is seen in the canal.
per_100k: 40
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.35, young: 0.2, middle: 0.1, old: 0.06}
female_share: 0.48
course: [hours, days]
findings:
  foreign_body_seen: 0.85
  ear_pain: 0.5
  ear_fullness: 0.4
  hearing_loss: 0.25
  small_object_exposure: 0.45
  ear_discharge: 0.1
  fever: 0.02
settled_by: [Otoscopy]
treatments: [interventional]
