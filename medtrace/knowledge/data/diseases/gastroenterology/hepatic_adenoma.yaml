# Model-written; not reviewed by a clinician.
name: Hepatic adenoma
synonyms: [Hepatocellular adenoma, Liver cell adenoma, Liver adenoma]
icd10cm: D13.4
urgency: routine
department: gastroenterology
summary: >-
  A young woman on long-term oral contraceptives, or a man using anabolic steroids, has dull right upper quadrant pain
  or an incidental liver mass; rupture causes sudden pain and shock. Liver tests and alpha-fetoprotein are normal.
  Imaging shows a solitary, well-demarcated, arterially enhancing lesion without a central scar. Histology shows sheets
  of hepatocytes with no portal tracts or bile ducts.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.08, young: 1, middle: 0.45, old: 0.03}
female_share: 0.88
course: [weeks, months]
findings:
  liver_mass: 0.97
  oestrogen_use: 0.78
  oral_contraceptive: 0.75
  anabolic_steroid: 0.1
  ruq_pain: 0.52
  ruq_tenderness: 0.28
  hepatomegaly: 0.22
  obesity: 0.3
  benign_hepatocyte_sheets: 0.42
  free_abdominal_fluid: 0.12
  hypotension: 0.08
  central_scar: 0.02
  raised_afp: 0.02
  weight_loss: 0.03
  liver_disease: 0.02
  fever: 0.02
settled_by: [Liver MRI with hepatobiliary contrast]
treatments: [observation, surgery]
