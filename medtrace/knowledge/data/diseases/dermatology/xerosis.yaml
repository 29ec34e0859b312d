# Model-written; not reviewed by a clinician.
name: Xerosis
synonyms: [Asteatotic eczema, Xerosis cutis, Winter itch]
icd10cm: L85.3
urgency: routine
department: dermatology
implies: dry_skin
summary: >-
  In winter the shins and arms are dry, flaky and itchy, with fine cracks, most in older people who bathe often.
per_100k: 200
age: {newborn: 0.2, infant: 0.3, child: 0.3, teen: 0.4, young: 0.5, middle: 0.7, old: 1}
female_share: 0.52
course: [weeks, months]
findings:
  dry_skin: 0.96
  itching: 0.82
  skin_scaling: 0.6
  skin_fissures: 0.35
  excoriations: 0.3
  vesicles: 0.01
  fever: 0.01
settled_by: [Examination]
treatments: [supportive, medication]
