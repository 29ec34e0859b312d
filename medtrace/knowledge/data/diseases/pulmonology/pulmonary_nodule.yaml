# Model-written; not reviewed by a clinician.
name: Solitary pulmonary nodule
synonyms: [Indeterminate lung nodule, Incidental lung nodule, Benign lung nodule]
icd10cm: R91.1
urgency: routine
department: pulmonology
implies: cxr.nodule
summary: >-
  A round opacity under 3 cm is found by chance on a film or CT, without symptoms. Its size, edge and growth decide on
  follow-up or biopsy.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.5
course: [months, years]
findings:
  cxr.nodule: 0.96
  smoking: 0.55
  feels_well: 0.4
  calcification_anywhere: 0.2
  cough: 0.15
  haemoptysis: 0.01
  weight_loss: 0.03
  fever: 0.01
settled_by: ['CT of the chest, compared with earlier scans', PET-CT or biopsy]
treatments: [observation, surgery]
