# Model-written; not reviewed by a clinician.
name: Cirrhosis
synonyms: [Liver cirrhosis, Alcoholic cirrhosis, Hepatic cirrhosis, Decompensated cirrhosis, Cirrhosis of the liver,
  End-stage liver disease, Alcoholic liver cirrhosis, Cryptogenic cirrhosis]
icd10cm: K74.60
urgency: urgent
department: gastroenterology
implies: liver_disease
summary: >-
  An adult with years of heavy drinking, viral hepatitis or fatty liver has fatigue, increasing abdominal girth, leg
  swelling and easy bruising. Examination shows jaundice, spider angiomas, palmar erythema, gynecomastia, dilated
  abdominal veins, splenomegaly and shifting dullness. Platelets and albumin are low, with raised INR and bilirubin.
  Imaging shows a small nodular liver, and biopsy bridging fibrosis with regenerative nodules.
per_100k: 35
age: {newborn: 0, infant: 0.005, child: 0.005, teen: 0.01, young: 0.2, middle: 1, old: 0.8}
female_share: 0.36
course: [weeks, months, years]
findings:
  alcohol_excess: 0.62
  dx.hepatitis_c: 0.22
  fatigue: 0.65
  abdominal_distension: 0.68
  ascites: 0.72
  peripheral_oedema: 0.52
  jaundice: 0.58
  spider_naevi: 0.58
  palmar_erythema: 0.45
  gynaecomastia: 0.32
  caput_medusae: 0.3
  splenomegaly: 0.45
  easy_bruising: 0.25
  thrombocytopenia: 0.62
  low_albumin: 0.7
  prolonged_pt: 0.62
  raised_bilirubin: 0.65
  raised_transaminases: 0.65
  ast_over_alt: 0.4
  hyponatraemia: 0.25
  nodular_liver: 0.7
  varices: 0.35
  high_saag: 0.3
  bridging_fibrosis: 0.28
  fever: 0.04
  raised_jugular_venous_pressure: 0.02
  weight_loss: 0.28
  fetor_hepaticus: 0.07
  asterixis: 0.14
  hepatomegaly: 0.35
  appetite_loss: 0.42
settled_by: [Liver ultrasound with elastography, "Liver tests, INR and platelets"]
treatments: [medication, lifestyle, surgery]
