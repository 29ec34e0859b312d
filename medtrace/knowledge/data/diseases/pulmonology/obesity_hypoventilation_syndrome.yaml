# Model-written; not reviewed by a clinician.
name: Obesity hypoventilation syndrome
synonyms: [Pickwickian syndrome, Obesity hypoventilation, OHS, Obesity-related hypoventilation]
icd10cm: E66.2
urgency: routine
department: pulmonology
summary: >-
  A severely obese adult has daytime sleepiness, morning headaches, loud snoring and exertional dyspnea. There is a
  thick neck, shallow breathing, plethora and leg edema, with low oxygen saturation while awake. Daytime blood gas shows
  a PaCO2 above 45 mmHg with high bicarbonate and a normal alveolar-arterial gradient. Hematocrit is elevated, and lung
  function is restrictive without obstruction.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.05, young: 0.35, middle: 1, old: 0.7}
female_share: 0.5
course: [months, years]
findings:
  obesity: 0.99
  severe_obesity: 0.88
  hypercapnia: 0.97
  raised_bicarbonate: 0.88
  respiratory_acidosis: 0.6
  hypoxaemia: 0.8
  daytime_sleepiness: 0.85
  snoring: 0.85
  morning_headache: 0.48
  fatigue: 0.72
  exertional_dyspnoea: 0.75
  sleep_apnoea: 0.55
  witnessed_apnoeas: 0.48
  crowded_oropharynx: 0.55
  peripheral_oedema: 0.5
  raised_haemoglobin: 0.35
  restrictive_spirometry: 0.58
  raised_pulmonary_pressure: 0.42
  hypertension: 0.68
  shallow_breathing: 0.25
  raised_apnoea_index: 0.82
  airflow_obstruction: 0.04
  wheeze: 0.05
settled_by: [Daytime arterial blood gas, Polysomnography]
treatments: [supportive, lifestyle]
