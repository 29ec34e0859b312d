# Model-written; not reviewed by a clinician.
name: Acute kidney injury
synonyms: [Acute renal failure, Acute kidney failure, AKI, Acute renal insufficiency, Acute on chronic kidney disease,
  ARF]
icd10cm: N17.9
urgency: urgent
department: nephrology
implies: raised_creatinine
summary: >-
  An older or hospitalized patient, after dehydration, sepsis, surgery or nephrotoxic drugs, has falling urine output
  over hours to days, with nausea, fatigue, swelling and sometimes confusion or breathlessness. Serum creatinine and
  urea have risen sharply from baseline, with hyperkalemia, hyperphosphatemia and metabolic acidosis. The kidneys are of
  normal size on ultrasound.
per_100k: 150
age: {newborn: 0.1, infant: 0.05, child: 0.03, teen: 0.04, young: 0.1, middle: 0.35, old: 1}
female_share: 0.46
course: [hours, days]
findings:
  raised_creatinine: 0.99
  raised_urea: 0.92
  oliguria: 0.62
  hyperkalaemia: 0.42
  metabolic_acidosis: 0.42
  hyperphosphataemia: 0.32
  nausea: 0.38
  fatigue: 0.45
  peripheral_oedema: 0.32
  confusion: 0.22
  dehydration: 0.32
  hypotension: 0.25
  nsaid: 0.2
  ace_inhibitor: 0.25
  sepsis: 0.22
  recent_surgery: 0.18
  diabetes: 0.3
  small_kidneys: 0.03
settled_by: [Serial creatinine and urine output, Urinalysis, Renal ultrasound]
treatments: [supportive, medication]
