# Model-written; not reviewed by a clinician.
name: Oral leukoplakia
synonyms: [Leukoplakia, Leukoplakia of the oral mucosa]
icd10cm: K13.21
urgency: routine
department: dentistry
summary: >-
  A middle-aged or older person who smokes, chews tobacco or drinks has a painless white patch on the buccal mucosa,
  tongue or floor of the mouth, present for months and often found by a dentist. It is well defined, flat or slightly
  thickened, and cannot be scraped off. There is no ulcer, induration or neck node. Biopsy shows hyperkeratosis with or
  without dysplasia.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 0.2, middle: 0.9, old: 1}
female_share: 0.3
course: [months]
findings:
  fixed_white_patch: 0.93
  oral_white_patch: 0.98
  smoking: 0.72
  chewing_tobacco: 0.38
  alcohol_excess: 0.35
  dentures: 0.15
  poor_dentition: 0.25
  atypical_keratinocytes: 0.28
  mouth_pain: 0.08
  oral_thrush: 0.02
  cervical_lymphadenopathy: 0.02
  weight_loss: 0.02
  fever: 0.005
settled_by: [Biopsy]
treatments: [lifestyle, surgery, observation]
