# Model-written; not reviewed by a clinician.
name: Hepatorenal syndrome
icd10cm: K76.7
urgency: emergency
department: gastroenterology
summary: >-
  A patient with advanced cirrhosis and tense ascites, often after peritonitis, bleeding or large-volume paracentesis,
  has falling urine output and steadily rising creatinine that does not improve after diuretics are stopped and albumin
  is given. Blood pressure and serum sodium are low. Urine sodium is very low, with bland sediment and no proteinuria,
  and the kidneys look normal on ultrasound.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.33
course: [days, weeks]
findings:
  liver_disease: 0.95
  ascites: 0.92
  raised_creatinine: 0.98
  oliguria: 0.75
  raised_urea: 0.72
  jaundice: 0.68
  peripheral_oedema: 0.5
  alcohol_excess: 0.55
  confusion: 0.35
  hypotension: 0.32
  hyponatraemia: 0.58
  low_urine_sodium: 0.65
  low_fena: 0.48
  low_albumin: 0.58
  prolonged_pt: 0.58
  raised_bilirubin: 0.68
  granular_casts: 0.03
  proteinuria: 0.04
  hydronephrosis: 0.01
settled_by: [Creatinine after albumin challenge, Urinalysis and urine sodium]
treatments: [medication, surgery]
