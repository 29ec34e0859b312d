# Model-written; not reviewed by a clinician.
name: Acute respiratory failure
synonyms: [Acute hypoxaemic respiratory failure, Acute on chronic respiratory failure, Respiratory failure, Hypercapnic
  respiratory failure, Hypoxic respiratory failure, Hypoxaemic respiratory failure]
icd10cm: J96.00
urgency: emergency
department: pulmonology
implies: hypoxaemia
summary: >-
  A patient with lung or heart disease is severely breathless, tiring or drowsy, with low saturation despite oxygen.
  Blood gases show hypoxemia or acute hypercapnia, and ventilatory support is needed.
per_100k: 40
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.48
course: [hours, days]
findings:
  dyspnoea: 0.88
  hypoxaemia: 0.88
  respiratory_distress: 0.75
  tachypnoea: 0.75
  hypercapnia: 0.45
  tachycardia: 0.6
  ventilated: 0.45
  confusion: 0.3
  known_copd: 0.35
  cyanosis: 0.22
settled_by: [Arterial blood gas, Chest X-ray]
treatments: [supportive]
