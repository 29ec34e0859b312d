# Model-written; not reviewed by a clinician.
name: Periodontitis
synonyms: [Chronic periodontitis, Periodontal disease]
icd10cm: K05.30
urgency: routine
department: dentistry
summary: >-
  An adult, often a smoker or diabetic, has gums that bleed on brushing, bad breath and loosening teeth. The gums are
  red, swollen and receding, with deep pockets and loss of the bone around the teeth.
per_100k: 500
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.06, young: 0.35, middle: 0.9, old: 1}
female_share: 0.44
course: [months, years]
findings:
  gum_bleeding: 0.8
  swollen_bleeding_gums: 0.72
  halitosis: 0.55
  poor_dentition: 0.7
  smoking: 0.42
  diabetes: 0.2
  toothache: 0.2
  mouth_pain: 0.2
  easy_bruising: 0.02
  fever: 0.01
settled_by: [Periodontal probing, Dental X-rays]
treatments: [interventional, lifestyle]
