# Model-written; not reviewed by a clinician.
name: Acute rhinosinusitis
synonyms: [Acute sinusitis, Acute bacterial sinusitis, Acute bacterial rhinosinusitis, Sinus infection, Acute maxillary
  sinusitis, Acute viral rhinosinusitis, Bacterial sinusitis, Subacute bacterial rhinosinusitis, Acute viral sinusitis,
  Maxillary sinusitis]
icd10cm: J01.90
urgency: routine
department: general_practice
implies: known_sinusitis
summary: >-
  A cold lasts more than ten days, or improves and then worsens, with thick yellow-green nasal discharge, congestion and
  pain or pressure over the cheeks and forehead that increases on bending forward. There may be fever, upper toothache,
  reduced smell, bad breath and a night cough. The maxillary or frontal sinuses are tender, with swollen red turbinates
  and pus in the middle meatus.
per_100k: 2500
age: {newborn: 0, infant: 0.05, child: 0.45, teen: 0.65, young: 1, middle: 0.9, old: 0.5}
female_share: 0.62
course: [days, weeks]
findings:
  purulent_nasal_discharge: 0.82
  nasal_obstruction: 0.88
  facial_pressure: 0.82
  sinus_tenderness: 0.68
  headache: 0.62
  recent_viral_illness: 0.72
  double_worsening: 0.35
  fever: 0.42
  postnasal_drip: 0.55
  cough: 0.52
  anosmia: 0.38
  toothache: 0.25
  halitosis: 0.2
  ear_fullness: 0.22
  sore_throat: 0.25
  fatigue: 0.42
  sinus_opacification: 0.8
  atopy: 0.25
  smoking: 0.25
  proptosis: 0.003
  neck_stiffness: 0.003
  itchy_eyes: 0.03
settled_by: [Clinical diagnosis, Sinus CT if complicated]
treatments: [supportive, antibiotics]
