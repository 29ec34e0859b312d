# Model-written; not reviewed by a clinician.
name: Diabetic neuropathy
synonyms: [Diabetic peripheral neuropathy, Diabetic polyneuropathy, Diabetic sensorimotor polyneuropathy]
icd10cm: E11.42
urgency: routine
department: neurology
is_a: peripheral_neuropathy
summary: >-
  An adult with many years of poorly controlled diabetes has numbness, tingling and burning pain in both feet, worse at
  night, slowly rising up the legs and later reaching the fingertips. Monofilament, pinprick, vibration and position
  sense are reduced in a stocking distribution, and ankle reflexes are absent. There may be unsteadiness in the dark,
  calluses or a painless ulcer. HbA1c is high.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.1, middle: 0.75, old: 1}
female_share: 0.46
course: [months, years]
findings:
  diabetes: 0.97
  stocking_glove: 0.85
  burning_feet: 0.55
  paraesthesia: 0.7
  proprioception_loss: 0.62
  absent_ankle_reflex: 0.5
  raised_hba1c: 0.55
  hyperglycaemia: 0.45
  poor_glycaemic_control: 0.35
  foot_pain: 0.38
  night_pain: 0.28
  pain_temperature_loss: 0.3
  foot_ulcer: 0.15
  romberg_sign: 0.13
  obesity: 0.45
  insulin_therapy: 0.3
  allodynia: 0.12
  hyperreflexia: 0.005
  macrocytosis: 0.01
  muscle_atrophy: 0.14
settled_by: [Monofilament and vibration testing, HbA1c and vitamin B12, Nerve conduction studies]
treatments: [medication, lifestyle]
