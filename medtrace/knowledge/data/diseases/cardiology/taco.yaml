# Model-written; not reviewed by a clinician.
name: Transfusion-associated circulatory overload
synonyms: [TACO, Transfusion-related circulatory overload, Transfusion-associated volume overload]
icd10cm: E87.71
urgency: emergency
department: cardiology
summary: >-
  An elderly patient with heart or kidney failure develops dyspnea, orthopnea and cough during or within six to twelve
  hours of receiving several units of blood. There is hypertension, tachycardia, hypoxemia, distended neck veins, a
  third heart sound and basal crackles. The chest film shows pulmonary edema with cardiomegaly, natriuretic peptide is
  high, and diuresis brings rapid relief.
per_100k: 4
age: {newborn: 0.05, infant: 0.05, child: 0.04, teen: 0.04, young: 0.12, middle: 0.45, old: 1}
female_share: 0.54
course: [hours]
findings:
  blood_transfusion: 0.99
  during_transfusion: 0.8
  dyspnoea: 0.96
  hypoxaemia: 0.85
  crackles: 0.88
  raised_jugular_venous_pressure: 0.72
  raised_blood_pressure: 0.72
  orthopnoea: 0.5
  third_heart_sound: 0.42
  peripheral_oedema: 0.48
  cxr.edema: 0.85
  bilateral_infiltrates: 0.55
  cxr.cardiomegaly: 0.5
  raised_natriuretic_peptide: 0.88
  known_heart_failure: 0.48
  chronic_kidney_disease: 0.3
  tachycardia: 0.65
  fever: 0.08
  hypotension: 0.03
settled_by: [Chest X-ray, Natriuretic peptide]
treatments: [medication, supportive]
