# Model-written; not reviewed by a clinician.
name: Hypophosphataemia
synonyms: [Severe hypophosphatemia, Phosphate depletion]
icd10cm: E83.39
urgency: urgent
department: nephrology
term: hypophosphataemia
summary: >-
  A hospital patient with alcohol use disorder, malnutrition, sepsis or treated ketoacidosis becomes generally weak,
  with muscle pain, tingling, irritability or confusion. Breathing may be weak enough to prevent weaning from a
  ventilator. Serum phosphate is very low, often with low magnesium and potassium, and rhabdomyolysis or hemolysis can
  follow.
per_100k: 10
age: {newborn: 0.1, infant: 0.05, child: 0.05, teen: 0.15, young: 0.5, middle: 0.9, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  hypophosphataemia: 0.99
  muscle_weakness: 0.6
  generalised_weakness: 0.55
  fatigue: 0.45
  myalgia: 0.25
  paraesthesia: 0.2
  confusion: 0.25
  irritability: 0.15
  alcohol_excess: 0.35
  malnutrition: 0.35
  insulin_therapy: 0.18
  antacid: 0.08
  in_hospital_onset: 0.5
  hypomagnesaemia: 0.35
  hypokalaemia: 0.35
  raised_ck: 0.18
  respiratory_muscle_weakness: 0.12
  respiratory_alkalosis: 0.18
  seizure: 0.04
settled_by: [Serum phosphate, Urine phosphate excretion]
treatments: [medication, supportive]
