# Model-written; not reviewed by a clinician.
name: Teething syndrome
icd10cm: K00.7
urgency: routine
by_exclusion: true
department: paediatrics
summary: >-
  An infant of six months to two years is fussy, drools and chews on things. The gum is swollen over an erupting tooth.
  There is no true fever and the ears are normal.
per_100k: 150
age: {newborn: 0.01, infant: 1, child: 0.02, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  irritability: 0.8
  drooling: 0.72
  swollen_gums: 0.55
  poor_feeding: 0.25
  insomnia: 0.25
  fever: 0.08
  bulging_eardrum: 0.01
  lethargy: 0.01
settled_by: [Examination]
treatments: [supportive]
