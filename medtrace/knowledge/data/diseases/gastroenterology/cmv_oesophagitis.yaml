# Model-written; not reviewed by a clinician.
name: Cytomegalovirus oesophagitis
synonyms: [Cytomegalovirus esophagitis, CMV esophagitis]
icd10cm: B25.8
urgency: urgent
department: gastroenterology
is_a: cytomegalovirus_infection
summary: >-
  A patient with AIDS and a CD4 count below 50, or a transplant recipient, has severe pain on swallowing, substernal
  burning, low fever and weight loss that do not respond to fluconazole. Endoscopy shows large shallow linear ulcers in
  the distal esophagus. Biopsy of the ulcer base shows enlarged cells with intranuclear and cytoplasmic inclusions.
per_100k: 0.7
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.35
course: [days, weeks]
findings:
  odynophagia: 0.9
  dysphagia: 0.5
  central_chest_pain: 0.45
  fever: 0.35
  weight_loss: 0.4
  immunosuppression: 0.95
  hiv_infection: 0.65
  low_cd4_count: 0.6
  organ_transplant: 0.25
  antifungal: 0.25
  linear_oesophageal_ulcers: 0.8
  owl_eye_inclusions: 0.75
  cmv_test: 0.55
  oesophageal_white_plaques: 0.04
settled_by: [Upper endoscopy with biopsy of the ulcer base]
treatments: [medication]
