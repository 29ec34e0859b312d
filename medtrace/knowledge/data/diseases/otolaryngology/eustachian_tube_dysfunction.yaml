# Model-written; not reviewed by a clinician.
name: Eustachian tube dysfunction
synonyms: [Eustachian tube obstruction]
icd10cm: H69.90
urgency: routine
department: otolaryngology
summary: >-
  After a cold, during allergy season or following a flight, the patient has a blocked, full ear with popping or
  crackling and muffled hearing that briefly clears on swallowing or yawning. The eardrum is retracted and moves poorly
  but is not red or bulging. Tympanometry shows negative middle ear pressure.
per_100k: 400
age: {newborn: 0, infant: 0.4, child: 1, teen: 0.6, young: 0.7, middle: 0.7, old: 0.5}
female_share: 0.55
course: [days, weeks, months]
findings:
  ear_fullness: 0.9
  ear_popping: 0.6
  retracted_eardrum: 0.5
  hearing_loss: 0.55
  ear_pain: 0.4
  tinnitus: 0.3
  recent_viral_illness: 0.45
  atopy: 0.35
  nasal_obstruction: 0.45
  coryza: 0.3
  conductive_hearing_loss: 0.25
  middle_ear_effusion: 0.12
  dizziness: 0.1
  fever: 0.02
  bulging_eardrum: 0.01
  ear_discharge: 0.01
settled_by: [Otoscopy and tympanometry]
treatments: [observation, medication]
