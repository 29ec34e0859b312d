# Model-written; not reviewed by a clinician.
name: Contrast-induced nephropathy
synonyms: [Contrast nephropathy, Contrast-associated acute kidney injury, Contrast-induced acute kidney injury,
  Radiocontrast nephropathy]
icd10cm: N14.11
urgency: urgent
department: nephrology
is_a: acute_kidney_injury
summary: >-
  One to two days after coronary angiography or contrast CT, an older patient with diabetes, chronic kidney disease or
  heart failure has a rise in creatinine that peaks at three to five days and settles within a week or two. Urine output
  is usually preserved. There is no rash, livedo or eosinophilia. The sediment is bland or shows muddy brown granular
  casts.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.01, young: 0.06, middle: 0.4, old: 1}
female_share: 0.42
course: [days]
findings:
  iodinated_contrast: 0.93
  arterial_catheterisation: 0.55
  raised_creatinine: 0.99
  raised_urea: 0.82
  diabetes: 0.58
  chronic_kidney_disease: 0.55
  known_heart_failure: 0.25
  hypertension: 0.62
  oliguria: 0.32
  granular_casts: 0.45
  low_fena: 0.3
  hyperkalaemia: 0.2
  eosinophilia: 0.02
  livedo_reticularis: 0.01
  blue_toes: 0.01
  fever: 0.03
settled_by: [Serial creatinine, Urine microscopy]
treatments: [supportive]
