# Model-written; not reviewed by a clinician.
name: Encopresis
synonyms: [Overflow soiling, Faecal soiling]
icd10cm: F98.1
urgency: routine
department: paediatrics
implies: faecal_incontinence
summary: >-
  A child over four soils the underwear, usually as soft stool leaks around a retained hard mass.
per_100k: 80
age: {newborn: 0.02, infant: 0.6, child: 1, teen: 0.1, young: 0.005, middle: 0.002, old: 0.002}
female_share: 0.25
course: [months, years]
findings:
  faecal_incontinence: 0.95
  constipation: 0.85
  stool_withholding: 0.6
  faecal_loading: 0.65
  abdominal_pain: 0.35
  bedwetting: 0.25
  leg_weakness: 0.01
settled_by: [History and examination]
treatments: [medication, lifestyle]
