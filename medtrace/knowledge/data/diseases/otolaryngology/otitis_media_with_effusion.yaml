# Model-written; not reviewed by a clinician.
name: Otitis media with effusion
synonyms: [Serous otitis media, Glue ear, Secretory otitis media, Nonsuppurative otitis media, Chronic otitis media with
  effusion, Middle ear effusion]
icd10cm: H65.90
urgency: routine
department: otolaryngology
summary: >-
  Weeks after an ear infection or cold, a young child has muffled hearing, ear fullness or popping, turns up the
  television or is slow to talk, with no fever or significant pain. The tympanic membrane is dull, amber or retracted
  with bubbles or a fluid level and moves poorly. The tympanogram is flat and audiometry shows mild conductive hearing
  loss.
per_100k: 600
age: {newborn: 0.02, infant: 0.6, child: 1, teen: 0.12, young: 0.05, middle: 0.05, old: 0.04}
female_share: 0.47
course: [weeks, months]
findings:
  middle_ear_effusion: 0.96
  hearing_loss: 0.78
  conductive_hearing_loss: 0.68
  ear_fullness: 0.55
  recurrent_ear_infections: 0.45
  recent_viral_illness: 0.48
  dx.acute_otitis_media: 0.35
  speech_delay: 0.2
  speech_in_noise_difficulty: 0.22
  nasal_obstruction: 0.38
  mouth_breathing: 0.22
  snoring: 0.22
  enlarged_tonsils: 0.22
  atopy: 0.25
  tinnitus: 0.1
  ear_pain: 0.14
  fever: 0.03
  bulging_eardrum: 0.04
  ear_discharge: 0.01
  retracted_eardrum: 0.35
  ear_popping: 0.2
settled_by: [Pneumatic otoscopy, Tympanometry and audiometry]
treatments: [observation, surgery]
