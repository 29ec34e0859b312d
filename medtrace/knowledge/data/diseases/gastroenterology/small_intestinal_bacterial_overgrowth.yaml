# Model-written; not reviewed by a clinician.
name: Small intestinal bacterial overgrowth
synonyms: [SIBO, Bacterial overgrowth, Blind loop syndrome, Small bowel bacterial overgrowth]
icd10cm: K63.8219
urgency: routine
department: gastroenterology
summary: >-
  A patient with previous gastric bypass or bowel surgery, systemic sclerosis or diabetes has months of bloating,
  flatulence, abdominal discomfort and watery or greasy diarrhea with weight loss. Vitamin B12 is low with macrocytosis
  while folate is normal or high. A glucose or lactulose breath test shows an early rise in hydrogen.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.62
course: [months]
findings:
  bloating: 0.88
  flatulence: 0.65
  chronic_diarrhoea: 0.72
  steatorrhoea: 0.4
  abdominal_pain: 0.58
  abdominal_distension: 0.4
  weight_loss: 0.4
  gastric_surgery: 0.32
  abdominal_surgery: 0.5
  diabetes: 0.25
  dx.systemic_sclerosis: 0.14
  ppi: 0.22
  low_b12: 0.35
  macrocytosis: 0.3
  positive_breath_hydrogen: 0.78
  fever: 0.01
  bloody_diarrhoea: 0.01
settled_by: [Glucose or lactulose breath test, Jejunal aspirate culture]
treatments: [antibiotics, lifestyle]
