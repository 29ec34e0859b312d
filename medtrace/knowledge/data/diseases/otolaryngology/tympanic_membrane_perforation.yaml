# Model-written; not reviewed by a clinician.
name: Tympanic membrane perforation
synonyms: [Traumatic tympanic membrane perforation]
icd10cm: H72.90
urgency: routine
department: otolaryngology
term: perforated_eardrum
summary: >-
  After a slap, a blast, a dive or a cotton swab pushed too far, there is sudden ear pain followed by muffled hearing,
  ringing and a little bloody discharge. Otoscopy shows a hole in the eardrum, and the hearing loss is conductive.
per_100k: 50
age: {newborn: 0, infant: 0.3, child: 0.9, teen: 1, young: 1, middle: 0.6, old: 0.35}
female_share: 0.48
course: [hours, days, weeks]
findings:
  perforated_eardrum: 0.96
  hearing_loss: 0.75
  conductive_hearing_loss: 0.65
  ear_pain: 0.65
  sudden_onset: 0.6
  ear_discharge: 0.38
  tinnitus: 0.38
  ear_fullness: 0.35
  trauma: 0.45
  ear_water_or_swab: 0.35
  scuba_diving: 0.07
  vertigo: 0.08
  fever: 0.03
settled_by: [Otoscopy, Audiometry]
treatments: [observation, surgery]
