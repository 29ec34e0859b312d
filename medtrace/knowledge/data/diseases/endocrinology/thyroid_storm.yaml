# Model-written; not reviewed by a clinician.
name: Thyroid storm
synonyms: [Thyrotoxic crisis, Thyroid crisis, Thyrotoxic storm]
icd10cm: E05.91
urgency: emergency
department: endocrinology
is_a: hyperthyroidism
summary: >-
  A patient with untreated Graves disease, after surgery, infection, childbirth, iodine contrast or stopping medication,
  develops high fever, drenching sweats, agitation or delirium, vomiting and diarrhea. There is extreme tachycardia or
  atrial fibrillation with wide pulse pressure, heart failure, tremor, lid lag and a goiter, sometimes with jaundice.
  TSH is undetectable and free T4 and T3 are high.
per_100k: 0.7
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.75
course: [hours, days]
findings:
  fever: 0.94
  high_fever: 0.68
  tachycardia: 0.98
  marked_tachycardia: 0.72
  agitation: 0.68
  confusion: 0.68
  sweating: 0.72
  tremor: 0.6
  palpitations: 0.55
  vomiting: 0.45
  diarrhoea: 0.45
  ecg.atrial_fibrillation: 0.38
  raised_blood_pressure: 0.48
  goitre: 0.62
  proptosis: 0.35
  lid_lag: 0.3
  warm_moist_skin: 0.48
  hyperreflexia: 0.35
  hyperthyroidism: 0.48
  weight_loss: 0.42
  recent_surgery: 0.25
  missed_medication: 0.18
  jaundice: 0.1
  low_tsh: 0.94
  raised_t4: 0.92
  muscle_rigidity: 0.02
settled_by: [Clinical diagnosis, TSH with free T4 and T3]
treatments: [medication, supportive]
