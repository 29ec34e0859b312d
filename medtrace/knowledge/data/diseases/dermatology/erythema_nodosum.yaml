# Model-written; not reviewed by a clinician.
name: Erythema nodosum
synonyms: [Erythema contusiforme]
icd10cm: L52
urgency: routine
department: dermatology
term: erythema_nodosum
summary: >-
  A young woman develops crops of tender, warm, red, poorly defined subcutaneous nodules on both shins, with fever,
  malaise and aching ankles. It follows streptococcal pharyngitis, oral contraceptives or pregnancy, or accompanies
  sarcoidosis, inflammatory bowel disease, tuberculosis or fungal infection. The nodules fade like bruises without
  ulcerating or scarring. Inflammatory markers are raised and biopsy shows septal panniculitis.
per_100k: 5
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.8
course: [days, weeks]
findings:
  erythema_nodosum: 0.92
  painful_skin_lesion: 0.88
  skin_nodule: 0.8
  leg_rash: 0.75
  subcutaneous_nodules: 0.45
  joint_pain: 0.5
  fever: 0.4
  malaise: 0.4
  recent_sore_throat: 0.28
  oral_contraceptive: 0.15
  raised_esr: 0.7
  hilar_lymphadenopathy: 0.15
  dx.crohn_disease: 0.08
  septal_panniculitis: 0.8
  skin_ulcer: 0.01
  streptococcal_antibodies: 0.28
settled_by: [Clinical diagnosis, Chest X-ray, Deep skin biopsy]
treatments: [medication, supportive]
