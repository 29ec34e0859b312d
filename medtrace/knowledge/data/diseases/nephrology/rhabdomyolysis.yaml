# Model-written; not reviewed by a clinician.
name: Rhabdomyolysis
synonyms: [Exertional rhabdomyolysis, Crush syndrome, Traumatic rhabdomyolysis, Myoglobinuric acute kidney injury,
  Rhabdo]
icd10cm: M62.82
urgency: emergency
department: nephrology
summary: >-
  After extreme exercise, a crush injury, a seizure, hours lying on the floor, or use of statins, cocaine or alcohol, a
  patient has muscle pain, swelling and weakness with dark, tea-colored urine. Creatine kinase is in the thousands. The
  dipstick is positive for blood but microscopy shows few red cells. Creatinine, potassium, phosphate and AST rise and
  calcium falls, with pigmented granular casts.
per_100k: 20
age: {newborn: 0.01, infant: 0.03, child: 0.15, teen: 0.6, young: 1, middle: 0.7, old: 0.9}
female_share: 0.3
course: [hours, days]
findings:
  extreme_exertion: 0.3
  prolonged_down_time: 0.22
  crush_injury: 0.12
  statin: 0.2
  alcohol_excess: 0.2
  cocaine_use: 0.1
  seizure: 0.08
  myalgia: 0.75
  muscle_tenderness: 0.5
  muscle_weakness: 0.45
  dark_urine: 0.6
  cola_urine: 0.4
  oliguria: 0.25
  marked_ck: 0.92
  myoglobinuria: 0.5
  haematuria: 0.4
  raised_creatinine: 0.55
  hyperkalaemia: 0.4
  hyperphosphataemia: 0.35
  hypocalcaemia: 0.3
  raised_transaminases: 0.55
  hyperuricaemia: 0.2
  granular_casts: 0.2
  dehydration: 0.3
  red_cell_casts: 0.01
  confusion: 0.16
  tense_compartment: 0.04
settled_by: [Creatine kinase, "Urinalysis, potassium and creatinine"]
treatments: [supportive]
