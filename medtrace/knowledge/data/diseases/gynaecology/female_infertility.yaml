# Model-written; not reviewed by a clinician.
name: Infertility
synonyms: [Subfertility, Unexplained infertility]
icd10cm: N97.9
urgency: routine
department: gynaecology
term: infertility
summary: >-
  A couple has not conceived after a year of regular unprotected intercourse. Ovulation, the tubes and the semen are
  tested.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.06, old: 0}
female_share: 0.7
course: [months, years]
findings:
  infertility: 0.98
  nulliparity: 0.5
  irregular_periods: 0.28
  tubal_damage: 0.15
  fertility_treatment: 0.25
  pelvic_pain: 0.1
settled_by: [Semen analysis, Ovulation tests and tubal imaging]
treatments: [medication, interventional]
