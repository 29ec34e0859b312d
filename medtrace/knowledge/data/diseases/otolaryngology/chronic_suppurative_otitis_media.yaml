# Model-written; not reviewed by a clinician.
name: Chronic suppurative otitis media
synonyms: [Chronic otitis media]
icd10cm: H66.3X9
urgency: routine
department: otolaryngology
summary: >-
  A child or adult with repeated ear infections has had painless discharge from an ear for more than six weeks, with
  reduced hearing and no fever. There is a central perforation of the eardrum.
per_100k: 35
age: {newborn: 0, infant: 0.5, child: 1, teen: 0.6, young: 0.45, middle: 0.4, old: 0.35}
female_share: 0.48
course: [months, years]
findings:
  chronic_ear_discharge: 0.92
  perforated_eardrum: 0.92
  hearing_loss: 0.78
  conductive_hearing_loss: 0.75
  recurrent_ear_infections: 0.65
  tinnitus: 0.18
  ear_pain: 0.14
  fever: 0.04
  attic_keratin: 0.03
settled_by: [Otoscopy, Audiometry]
treatments: [antibiotics, surgery]
