# Model-written; not reviewed by a clinician.
name: Ankyloglossia
synonyms: [Tongue tie, Tongue-tied]
icd10cm: Q38.1
urgency: routine
department: paediatrics
summary: >-
  A short frenulum tethers the tongue, so that a baby latches badly and the mother's nipples are sore, or a child's
  speech is unclear.
per_100k: 200
age: {newborn: 1, infant: 0.6, child: 0.1, teen: 0.03, young: 0.02, middle: 0.01, old: 0.005}
female_share: 0.33
course: [days, weeks]
findings:
  poor_feeding: 0.65
  breastfed: 0.7
  present_from_birth: 0.5
  failure_to_thrive: 0.15
  speech_delay: 0.08
  fever: 0.01
settled_by: [Examination of the tongue]
treatments: [surgery, observation]
