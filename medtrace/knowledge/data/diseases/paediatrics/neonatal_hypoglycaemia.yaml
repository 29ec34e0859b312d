# Model-written; not reviewed by a clinician.
name: Neonatal hypoglycaemia
synonyms: [Neonatal hypoglycemia, Transient neonatal hyperinsulinism, Hypoglycemia of the newborn,
  Congenital hyperinsulinism]
icd10cm: P70.4
urgency: emergency
department: paediatrics
summary: >-
  Within hours of birth, a large plethoric baby of a diabetic mother, or a premature or growth-restricted baby, becomes
  jittery, floppy and lethargic, with poor feeding, a weak or shrill cry, apnea or seizures. Blood glucose is below 40
  to 45 mg/dL, often with high insulin and absent ketones. Polycythemia and hypocalcemia may coexist. Symptoms resolve
  with glucose.
per_100k: 30
age: {newborn: 1, infant: 0.02, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.45
course: [hours]
findings:
  hypoglycaemia: 0.99
  jitteriness: 0.62
  tremor: 0.48
  maternal_diabetes: 0.55
  large_at_birth: 0.48
  poor_feeding: 0.52
  reduced_consciousness: 0.45
  hypotonia: 0.35
  seizure: 0.2
  irritability: 0.32
  low_birth_weight: 0.22
  prematurity: 0.22
  raised_insulin: 0.48
  apnoea: 0.14
  plethora: 0.2
  present_from_birth: 0.6
  fever: 0.02
  hepatomegaly: 0.06
  fatigue: 0.6
  hypothermia: 0.2
  cyanosis: 0.12
settled_by: [Plasma glucose, Insulin and ketones if persistent]
treatments: [supportive, medication]
