# Model-written; not reviewed by a clinician.
name: Routine postpartum visit
synonyms: [Postpartum visit, Postnatal visit, Normal postpartum course]
icd10cm: Z39.2
urgency: routine
by_exclusion: true
department: obstetrics
implies: postpartum
summary: >-
  Some weeks after delivery the mother is well. Bleeding has stopped, the wound has healed and mood is good. Feeding and
  contraception are discussed.
per_100k: 700
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [weeks]
findings:
  postpartum: 0.98
  feels_well: 0.7
  breastfeeding: 0.6
  wound_healing_well: 0.45
  fever: 0.01
  heavy_vaginal_bleeding: 0.01
  depressed_mood: 0.05
settled_by: [History and examination]
treatments: [observation, lifestyle]
