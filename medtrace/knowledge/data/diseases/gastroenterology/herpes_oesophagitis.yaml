# Model-written; not reviewed by a clinician.
name: Herpes oesophagitis
synonyms: [Herpes esophagitis, HSV esophagitis, Herpes simplex esophagitis]
icd10cm: B00.89
urgency: urgent
department: gastroenterology
summary: >-
  A transplant recipient or other immunocompromised patient has abrupt severe pain on swallowing, retrosternal pain and
  fever, sometimes with vesicles on the lips. Endoscopy shows small vesicles and multiple well-circumscribed punched-out
  ulcers in the distal esophagus. Biopsy of the ulcer edge shows multinucleated giant cells with ground-glass nuclei and
  eosinophilic intranuclear inclusions.
per_100k: 1
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.4
course: [days]
findings:
  odynophagia: 0.9
  dysphagia: 0.55
  central_chest_pain: 0.5
  fever: 0.4
  immunosuppression: 0.8
  hiv_infection: 0.35
  organ_transplant: 0.25
  low_cd4_count: 0.25
  oral_ulcers: 0.25
  lip_vesicles: 0.2
  punched_out_oesophageal_ulcers: 0.8
  hsv_test: 0.8
  linear_oesophageal_ulcers: 0.04
  oesophageal_white_plaques: 0.05
settled_by: [Upper endoscopy with biopsy of the ulcer edge]
treatments: [medication]
