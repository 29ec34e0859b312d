# Model-written; not reviewed by a clinician.
name: Hypovolaemic shock
synonyms: [Hypovolemic shock, Oligemic shock]
icd10cm: R57.1
urgency: emergency
department: emergency
summary: >-
  After severe vomiting, diarrhea, burns or bleeding, a patient is thirsty, anxious or confused, with tachycardia, a
  weak thready pulse, hypotension and narrow pulse pressure. The skin is cool, pale and clammy with slow capillary
  refill, neck veins are flat, the lungs are clear and urine output is low. Lactate, urea and creatinine rise. Filling
  pressures and cardiac output are low and vascular resistance is high.
per_100k: 20
age: {newborn: 0.4, infant: 0.7, child: 0.3, teen: 0.3, young: 0.5, middle: 0.6, old: 1}
female_share: 0.46
course: [hours, days]
findings:
  hypotension: 0.95
  severe_hypotension: 0.55
  tachycardia: 0.93
  marked_tachycardia: 0.4
  tachypnoea: 0.65
  cool_extremities: 0.7
  thready_pulse: 0.4
  flat_neck_veins: 0.3
  dehydration: 0.6
  pallor: 0.45
  confusion: 0.5
  dizziness: 0.4
  oliguria: 0.5
  vomiting: 0.35
  diarrhoea: 0.35
  major_haemorrhage: 0.2
  raised_lactate: 0.65
  raised_urea: 0.6
  raised_creatinine: 0.5
  metabolic_acidosis: 0.45
  low_cardiac_output: 0.1
  raised_vascular_resistance: 0.1
  raised_jugular_venous_pressure: 0.01
  crackles: 0.02
  warm_shock: 0.01
settled_by: [Clinical diagnosis, Lactate and bedside ultrasound]
treatments: [supportive]
