# Model-written; not reviewed by a clinician.
name: Candida oesophagitis
synonyms: [Candida esophagitis, Esophageal candidiasis, Candidal esophagitis]
icd10cm: B37.81
urgency: urgent
department: gastroenterology
summary: >-
  A patient with advanced HIV, chemotherapy, diabetes or inhaled steroid use has days of painful and difficult
  swallowing with retrosternal discomfort. White plaques that scrape off are often present on the tongue and palate.
  Endoscopy shows adherent white or yellow mucosal plaques, and brushings show budding yeast with pseudohyphae invading
  the squamous epithelium.
per_100k: 8
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.45
course: [days, weeks]
findings:
  odynophagia: 0.8
  dysphagia: 0.7
  central_chest_pain: 0.35
  oral_thrush: 0.65
  immunosuppression: 0.75
  hiv_infection: 0.5
  low_cd4_count: 0.4
  inhaled_steroid: 0.12
  diabetes: 0.18
  weight_loss: 0.25
  oesophageal_white_plaques: 0.9
  candida_seen: 0.75
  oesophageal_ulcers: 0.05
  fever: 0.12
settled_by: [Upper endoscopy with brushings, Trial of fluconazole]
treatments: [medication]
