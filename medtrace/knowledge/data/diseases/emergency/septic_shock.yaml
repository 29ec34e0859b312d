# Model-written; not reviewed by a clinician.
name: Septic shock
synonyms: [Endotoxic shock, Sepsis with shock]
icd10cm: R65.21
urgency: emergency
department: emergency
is_a: sepsis
implies: sepsis
summary: >-
  A patient with pneumonia, pyelonephritis, an abdominal source or an infected line has fever, confusion, oliguria and
  hypotension that persists after intravenous fluids. There is tachycardia and tachypnea, with warm flushed extremities
  and bounding pulses early and mottling late. Lactate is high with anion gap metabolic acidosis, leukocytosis, kidney
  injury and low platelets. Cardiac output is high, while systemic vascular resistance and wedge pressure are low.
per_100k: 50
age: {newborn: 0.1, infant: 0.15, child: 0.04, teen: 0.04, young: 0.1, middle: 0.4, old: 1}
female_share: 0.45
course: [hours, days]
findings:
  hypotension: 0.97
  severe_hypotension: 0.6
  fluid_refractory_hypotension: 0.6
  fever: 0.8
  tachycardia: 0.93
  tachypnoea: 0.8
  confusion: 0.65
  warm_shock: 0.35
  cool_extremities: 0.25
  oliguria: 0.5
  raised_lactate: 0.92
  marked_lactate: 0.5
  metabolic_acidosis: 0.6
  leucocytosis: 0.75
  left_shift: 0.45
  raised_creatinine: 0.65
  thrombocytopenia: 0.4
  positive_blood_culture: 0.55
  raised_procalcitonin: 0.9
  raised_cardiac_output: 0.3
  toxic_appearance: 0.6
  chills: 0.4
  pyuria: 0.3
  raised_jugular_venous_pressure: 0.02
settled_by: [Serum lactate, Blood cultures]
treatments: [antibiotics, medication, supportive]
