# Model-written; not reviewed by a clinician.
name: Anaemia
synonyms: [Anemia, Symptomatic anaemia, Symptomatic anemia, Acute blood loss anaemia, Macrocytic anaemia, Microcytic
  anaemia, Normocytic anaemia, Haemolytic anaemia, Transfusion-dependent anaemia]
icd10cm: D64.9
urgency: routine
department: haematology
term: low_haemoglobin
summary: >-
  A patient has weeks to months of fatigue, shortness of breath on exertion, lightheadedness and palpitations, often
  with heavy periods, black stools, poor diet or a chronic illness. Examination shows pale skin and conjunctivae,
  tachycardia and a soft systolic flow murmur, with clear lungs. Hemoglobin and hematocrit are low, and the red cell
  indices may be microcytic, normocytic or macrocytic.
per_100k: 800
age: {newborn: 0.2, infant: 0.5, child: 0.4, teen: 0.5, young: 0.7, middle: 0.6, old: 1}
female_share: 0.66
course: [weeks, months]
findings:
  fatigue: 0.86
  dyspnoea: 0.56
  exertional_dyspnoea: 0.52
  progressive_dyspnoea: 0.26
  exercise_intolerance: 0.4
  dizziness: 0.44
  palpitations: 0.3
  headache: 0.25
  syncope: 0.06
  chest_pain: 0.11
  exertional_chest_pain: 0.06
  pica: 0.11
  heavy_periods: 0.24
  gastrointestinal_bleeding: 0.22
  fever: 0.04
  cough: 0.07
  pallor: 0.72
  koilonychia: 0.05
  tachycardia: 0.36
  systolic_murmur: 0.2
  ejection_murmur: 0.14
  jaundice: 0.05
  hypoxaemia: 0.03
  crackles: 0.02
  chronic_kidney_disease: 0.14
  cancer: 0.11
  pregnancy: 0.07
  anticoagulant_use: 0.11
  low_haemoglobin: 0.98
  microcytosis: 0.58
  ecg.sinus_tachycardia: 0.28
  murmur: 0.24
  severe_anaemia: 0.25
  melaena: 0.12
  poor_diet: 0.15
  glossitis: 0.08
  postural_dizziness: 0.2
  low_ferritin: 0.4
  angular_cheilitis: 0.05
  macrocytosis: 0.12
  normocytic_anaemia: 0.4
settled_by: [Full blood count with indices, "Ferritin, B12, folate and reticulocytes"]
treatments: [medication, supportive]
