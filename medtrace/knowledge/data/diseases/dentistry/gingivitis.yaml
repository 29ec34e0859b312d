# Model-written; not reviewed by a clinician.
name: Gingivitis
synonyms: [Plaque-induced gingivitis]
icd10cm: K05.10
urgency: routine
department: dentistry
summary: >-
  The gums are red, puffy and bleed on brushing, with plaque and bad breath. The teeth are firm and there is no bone
  loss.
per_100k: 300
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.48
course: [weeks, months]
findings:
  gum_bleeding: 0.82
  swollen_gums: 0.75
  halitosis: 0.4
  poor_dentition: 0.45
  mouth_pain: 0.2
  smoking: 0.3
  fever: 0.01
  thrombocytopenia: 0.01
settled_by: [Dental examination]
treatments: [lifestyle, supportive]
