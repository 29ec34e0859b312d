# Model-written; not reviewed by a clinician.
name: Anal cancer
synonyms: [Anal carcinoma, Anal squamous cell carcinoma, Squamous cell carcinoma of the anus]
icd10cm: C21.0
urgency: urgent
department: oncology
summary: >-
  A middle-aged or older adult with HIV, anal warts, receptive anal intercourse or smoking has months of anal bleeding,
  pain, itching and a growing lump. Examination shows a firm, ulcerated, friable mass at the anal verge or canal,
  sometimes with hard inguinal nodes. Biopsy shows HPV-associated squamous cell carcinoma.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.6
course: [weeks, months]
findings:
  anal_mass: 0.9
  rectal_bleeding: 0.65
  anal_pain: 0.52
  anal_itching: 0.28
  painful_defecation: 0.28
  tenesmus: 0.22
  weight_loss: 0.3
  inguinal_lymphadenopathy: 0.28
  hiv_infection: 0.28
  sex_with_men: 0.22
  hpv_test: 0.28
  dx.genital_warts: 0.18
  smoking: 0.45
  keratin_pearls: 0.3
  fever: 0.02
settled_by: [Anoscopy with biopsy, Pelvic MRI]
treatments: [radiotherapy, chemotherapy]
