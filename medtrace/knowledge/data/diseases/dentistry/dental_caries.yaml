# Model-written; not reviewed by a clinician.
name: Tooth decay
synonyms: [Dental cavities]
icd10cm: K02.9
urgency: routine
department: dentistry
implies: poor_dentition
summary: >-
  A tooth aches briefly with sweet, hot or cold food and drink. There is a brown or chalky spot or a cavity in it,
  without swelling of the face or fever.
per_100k: 900
age: {newborn: 0, infant: 0.1, child: 0.9, teen: 0.8, young: 1, middle: 0.75, old: 0.55}
female_share: 0.5
course: [weeks, months]
findings:
  toothache: 0.85
  hot_cold_drink_trigger: 0.6
  poor_dentition: 0.8
  tooth_tenderness: 0.2
  halitosis: 0.2
  facial_swelling: 0.01
  fever: 0.005
settled_by: [Dental examination, Bitewing X-rays]
treatments: [interventional, lifestyle]
