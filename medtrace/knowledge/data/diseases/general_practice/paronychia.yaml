# Model-written; not reviewed by a clinician.
name: Paronychia
synonyms: [Acute paronychia, Nail fold infection, Chronic paronychia]
icd10cm: L03.019
urgency: routine
department: general_practice
summary: >-
  A patient who bites the nails, had a manicure or hangnail, or works with wet hands has a few days of throbbing pain,
  redness and swelling of the fold beside one fingernail. A small fluctuant collection of pus may be seen along the nail
  margin. The finger pad is soft, the joints move freely and there is no fever.
per_100k: 200
age: {newborn: 0.1, infant: 0.4, child: 0.8, teen: 0.9, young: 1, middle: 1, old: 1}
female_share: 0.58
course: [days]
findings:
  nail_fold_swelling: 0.92
  hand_pain: 0.8
  skin_erythema: 0.8
  localised_swelling: 0.55
  fluctuant_swelling: 0.45
  purulent_skin_drainage: 0.4
  local_warmth: 0.35
  skin_break: 0.25
  skin_irritant_exposure: 0.15
  staph_aureus: 0.4
  nail_changes: 0.15
  fever: 0.03
  grouped_vesicles: 0.01
settled_by: [Clinical diagnosis]
treatments: [antibiotics, surgery]
