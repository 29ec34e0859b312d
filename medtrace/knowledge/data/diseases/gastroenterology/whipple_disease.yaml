# Model-written; not reviewed by a clinician.
name: Whipple disease
synonyms: [Tropheryma whipplei infection, Intestinal lipodystrophy]
icd10cm: K90.81
urgency: urgent
department: gastroenterology
summary: >-
  A middle-aged man has years of migratory joint pains followed by chronic greasy diarrhea, abdominal pain, weight loss
  and low fever. Examination shows lymphadenopathy, darkened skin and sometimes a murmur, memory loss, ataxia or
  rhythmic eye and jaw movements. Duodenal biopsy shows the lamina propria packed with foamy PAS-positive macrophages
  containing bacilli.
per_100k: 0.15
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.18
course: [months, years]
findings:
  chronic_diarrhoea: 0.78
  steatorrhoea: 0.55
  weight_loss: 0.9
  joint_pain: 0.85
  migratory_arthritis: 0.35
  abdominal_pain: 0.58
  fever: 0.4
  lymphadenopathy: 0.45
  hyperpigmentation: 0.35
  cognitive_decline: 0.3
  ataxia: 0.15
  ophthalmoplegia: 0.12
  murmur: 0.22
  low_haemoglobin: 0.6
  low_albumin: 0.45
  pas_macrophages: 0.9
  coeliac_antibodies: 0.01
  generalised_hyperpigmentation: 0.3
  memory_loss: 0.18
  peripheral_oedema: 0.22
settled_by: [Duodenal biopsy with PAS stain and PCR]
treatments: [antibiotics]
