# Model-written; not reviewed by a clinician.
name: Prurigo nodularis
synonyms: [Nodular prurigo, Picker's nodules]
icd10cm: L28.1
urgency: routine
department: dermatology
summary: >-
  A middle-aged or older adult, often with atopy, kidney disease, HIV or anxiety, has months of unbearable itching and
  picking. Many firm, dome-shaped, hyperkeratotic, excoriated nodules with dark rims lie symmetrically on the extensor
  arms and legs and the trunk, sparing the middle of the back that cannot be reached. Older lesions leave scars and
  pigment change.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.58
course: [months, years]
findings:
  itching: 0.99
  skin_nodule: 0.92
  excoriations: 0.8
  extensor_rash: 0.55
  leg_rash: 0.55
  hyperpigmentation: 0.45
  papules: 0.45
  keratotic_nodule: 0.3
  crusting: 0.35
  lichenification: 0.3
  skin_picking: 0.3
  atopy: 0.3
  chronic_kidney_disease: 0.12
  insomnia: 0.3
  fever: 0.01
settled_by: [Clinical diagnosis, Skin biopsy]
treatments: [medication, immunotherapy]
