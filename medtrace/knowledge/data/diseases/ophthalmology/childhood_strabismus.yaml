# Model-written; not reviewed by a clinician.
name: Childhood strabismus
synonyms: [Infantile esotropia, Accommodative esotropia, Intermittent exotropia, Strabismus, Esotropia, Exotropia]
icd10cm: H50.9
urgency: routine
department: ophthalmology
summary: >-
  The parents of a well young child notice that one eye turns in or out, more so when tired. The corneal light reflexes
  are unequal and the eye moves to fix on the cover test. Eye movements are full and the red reflex is normal.
per_100k: 40
age: {newborn: 0.1, infant: 1, child: 0.6, teen: 0.08, young: 0.01, middle: 0, old: 0}
female_share: 0.5
course: [months, years]
findings:
  strabismus: 0.99
  blurred_vision: 0.15
  diplopia: 0.06
  prematurity: 0.14
  leukocoria: 0.003
  ophthalmoplegia: 0.02
settled_by: [Cover test, Cycloplegic refraction and fundus examination]
treatments: [supportive, surgery]
