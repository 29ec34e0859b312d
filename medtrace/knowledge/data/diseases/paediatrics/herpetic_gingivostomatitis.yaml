# Model-written; not reviewed by a clinician.
name: Herpetic gingivostomatitis
synonyms: [Primary herpetic gingivostomatitis, Herpes gingivostomatitis, Herpetic stomatitis]
icd10cm: B00.2
urgency: routine
department: paediatrics
summary: >-
  A child of six months to five years has several days of high fever, irritability, drooling and refusal to drink
  because of mouth pain. The gums are red, swollen and bleed easily, and clusters of vesicles and shallow ulcers cover
  the lips, tongue, front of the mouth and skin around it. There is bad breath, tender cervical lymphadenopathy and
  often dehydration. HSV PCR is positive.
per_100k: 35
age: {newborn: 0.01, infant: 0.8, child: 1, teen: 0.15, young: 0.06, middle: 0.01, old: 0.003}
female_share: 0.5
course: [days]
findings:
  fever: 0.9
  oral_ulcers: 0.9
  mouth_pain: 0.75
  swollen_bleeding_gums: 0.7
  gum_bleeding: 0.35
  lip_vesicles: 0.55
  vesicles: 0.72
  drooling: 0.52
  poor_feeding: 0.55
  irritability: 0.58
  cervical_lymphadenopathy: 0.62
  halitosis: 0.3
  dehydration: 0.25
  hsv_test: 0.88
  tzanck_giant_cells: 0.55
  palm_sole_rash: 0.01
settled_by: [Clinical diagnosis, HSV PCR]
treatments: [medication, supportive]
