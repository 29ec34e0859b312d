# Model-written; not reviewed by a clinician.
name: Uraemia
synonyms: [Uremia, Uremic syndrome, Uremic encephalopathy, Uraemic]
icd10cm: N19
urgency: emergency
department: nephrology
implies: chronic_kidney_disease
summary: >-
  A patient with advanced kidney failure, often after missing dialysis, has anorexia, nausea, vomiting, a metallic
  taste, itching, hiccups and increasing drowsiness or confusion. There is asterixis, myoclonus, sallow excoriated skin,
  urine-like breath, easy bruising, edema and sometimes a pericardial friction rub. Urea and creatinine are very high,
  with hyperkalemia, anion gap metabolic acidosis, high phosphate and anemia.
per_100k: 12
age: {newborn: 0.01, infant: 0.01, child: 0.01, teen: 0.03, young: 0.15, middle: 0.6, old: 1}
female_share: 0.43
course: [days, weeks]
findings:
  raised_urea: 0.99
  marked_creatinine: 0.92
  chronic_kidney_disease: 0.82
  missed_dialysis: 0.3
  confusion: 0.62
  nausea: 0.68
  vomiting: 0.48
  appetite_loss: 0.62
  fatigue: 0.72
  itching: 0.45
  asterixis: 0.45
  myoclonus: 0.17
  uraemic_signs: 0.25
  pericardial_rub: 0.2
  peripheral_oedema: 0.52
  oliguria: 0.42
  hyperkalaemia: 0.58
  raised_anion_gap: 0.55
  metabolic_acidosis: 0.68
  hyperphosphataemia: 0.68
  low_haemoglobin: 0.78
  hypertension: 0.72
  fever: 0.05
  prolonged_bleeding_time: 0.5
  reduced_consciousness: 0.22
settled_by: ["Urea, creatinine, electrolytes and blood gas"]
treatments: [interventional, supportive]
