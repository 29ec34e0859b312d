# Model-written; not reviewed by a clinician.
name: Oral candidiasis
synonyms: [Oral thrush, Oropharyngeal candidiasis, Pseudomembranous candidiasis, Oral candidosis,
  Hyperplastic candidiasis]
icd10cm: B37.0
urgency: routine
department: general_practice
summary: >-
  An infant, denture wearer or patient using inhaled steroids or antibiotics, or with diabetes or HIV, has a sore,
  cottony mouth and altered taste. Creamy white curd-like plaques on the tongue, palate and cheeks scrape off to leave a
  red, raw surface, and the corners of the mouth may be cracked. A potassium hydroxide preparation shows budding yeast
  and pseudohyphae.
per_100k: 200
age: {newborn: 0.8, infant: 1, child: 0.08, teen: 0.05, young: 0.15, middle: 0.25, old: 0.5}
female_share: 0.52
course: [days, weeks]
findings:
  oral_thrush: 0.88
  oral_white_patch: 0.95
  mouth_pain: 0.5
  anosmia: 0.18
  dry_mouth: 0.28
  angular_cheilitis: 0.22
  sore_throat: 0.2
  odynophagia: 0.14
  inhaled_steroid: 0.28
  known_asthma: 0.2
  antibiotic: 0.28
  dentures: 0.2
  diabetes: 0.2
  hiv_infection: 0.14
  immunosuppression: 0.28
  chemotherapy: 0.1
  poor_feeding: 0.12
  candida_seen: 0.85
  fixed_white_patch: 0.03
  fever: 0.05
settled_by: [Clinical diagnosis, Microscopy of a scraping]
treatments: [medication]
