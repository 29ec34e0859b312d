# Model-written; not reviewed by a clinician.
name: Urinary tract infection
synonyms: [UTI, Urine infection, Complicated urinary tract infection, Febrile urinary tract infection, Bacterial urinary
  tract infection, Water infection]
icd10cm: N39.0
urgency: urgent
department: general_practice
summary: >-
  A woman, older adult or young child has burning on urination, frequency, urgency, suprapubic discomfort and cloudy or
  foul-smelling urine. Infants may have only fever, irritability, vomiting and poor feeding, and frail elderly patients
  new confusion or incontinence. Urinalysis shows leukocyte esterase, nitrites, pyuria and bacteria, and culture grows
  Escherichia coli or another gram-negative rod.
per_100k: 900
age: {newborn: 0.2, infant: 0.45, child: 0.2, teen: 0.25, young: 0.6, middle: 0.5, old: 1}
female_share: 0.8
course: [days]
findings:
  dysuria: 0.7
  urinary_frequency: 0.65
  urinary_urgency: 0.52
  suprapubic_pain: 0.42
  suprapubic_tenderness: 0.35
  cloudy_urine: 0.32
  haematuria: 0.28
  fever: 0.3
  confusion: 0.1
  urinary_incontinence: 0.14
  vomiting: 0.1
  pyuria: 0.92
  leucocyte_esterase: 0.85
  urine_nitrites: 0.58
  positive_urine_culture: 0.9
  e_coli: 0.65
  recurrent_uti: 0.25
  diabetes: 0.2
  vaginal_discharge: 0.03
  bacteriuria: 0.8
  chills: 0.1
settled_by: [Urinalysis, Urine culture]
treatments: [antibiotics]
