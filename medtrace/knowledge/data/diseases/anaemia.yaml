# Model-written; not reviewed by a clinician.
name: Anaemia
synonyms: [Symptomatic anaemia, Anemia, Symptomatic anemia]
icd10cm: D64.9
urgency: routine
summary: Gradually increasing tiredness, exertional breathlessness, palpitations and light-headedness,
  often with heavy periods or gut blood loss. The patient is pale, the lungs are clear and haemoglobin
  is low.
prevalence: 0.011
age: {child: 0.55, young: 1.05, middle: 0.9, old: 1.3}
sex: {F: 1.35, M: 0.65}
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
  koilonychia: 0.13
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
settled_by: [Full blood count, 'Ferritin, vitamin B12 and folate']
