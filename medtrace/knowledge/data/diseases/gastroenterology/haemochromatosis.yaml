# Model-written; not reviewed by a clinician.
name: Hereditary haemochromatosis
synonyms: [Hereditary hemochromatosis, Hemochromatosis, Bronze diabetes, Primary hemochromatosis]
icd10cm: E83.110
urgency: routine
department: gastroenterology
summary: >-
  A middle-aged man of northern European descent has fatigue, aching second and third knuckles, loss of libido and new
  diabetes. The skin is bronze, the liver enlarged and the testes small, and heart failure or arrhythmia may occur.
  Transferrin saturation and ferritin are high, with mildly raised transaminases. Testing shows HFE C282Y homozygosity,
  and liver biopsy stains heavily with Prussian blue.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.01, young: 0.25, middle: 1, old: 0.6}
female_share: 0.28
course: [months, years]
findings:
  fatigue: 0.75
  generalised_hyperpigmentation: 0.65
  joint_pain: 0.55
  mcp_pip_involvement: 0.28
  diabetes: 0.45
  hyperglycaemia: 0.52
  low_libido: 0.38
  impotence: 0.32
  hepatomegaly: 0.55
  raised_transaminases: 0.68
  raised_ferritin: 0.92
  marked_ferritin: 0.45
  raised_transferrin_saturation: 0.85
  raised_serum_iron: 0.58
  low_tibc: 0.28
  chondrocalcinosis: 0.14
  low_testosterone: 0.2
  dyspnoea: 0.15
  liver_disease: 0.18
  family_liver_disease: 0.18
  hepatic_iron: 0.55
  low_haemoglobin: 0.04
  abdominal_pain: 0.2
settled_by: [Transferrin saturation and ferritin, HFE genotyping]
treatments: [interventional, medication]
