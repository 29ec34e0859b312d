# Model-written; not reviewed by a clinician.
name: Abdominal compartment syndrome
icd10cm: T79.A3XA
urgency: emergency
department: general_surgery
summary: >-
  A ventilated patient given massive fluid or blood resuscitation for trauma, burns, pancreatitis or abdominal surgery
  develops a tensely distended abdomen, falling urine output, rising airway pressures and hypotension despite a raised
  venous pressure. Creatinine and lactate climb. Bladder pressure is above 20 mm Hg.
per_100k: 0.7
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.35
course: [hours, days]
findings:
  tense_abdomen: 0.85
  abdominal_distension: 0.97
  oliguria: 0.85
  hypotension: 0.68
  tachycardia: 0.75
  ventilated: 0.65
  intravenous_fluids: 0.55
  blood_transfusion: 0.35
  recent_surgery: 0.5
  trauma: 0.35
  hypoxaemia: 0.45
  raised_jugular_venous_pressure: 0.3
  raised_creatinine: 0.68
  raised_lactate: 0.55
  raised_bladder_pressure: 0.82
settled_by: [Bladder pressure measurement]
treatments: [surgery, supportive]
