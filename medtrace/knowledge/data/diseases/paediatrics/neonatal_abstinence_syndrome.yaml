# Model-written; not reviewed by a clinician.
name: Neonatal abstinence syndrome
synonyms: [Neonatal opioid withdrawal syndrome, Neonatal drug withdrawal, Neonatal withdrawal syndrome,
  Neonatal opioid withdrawal]
icd10cm: P96.1
urgency: urgent
department: paediatrics
summary: >-
  One to three days after birth to a mother who used heroin, methadone or other opioids, often with little prenatal
  care, a small baby is irritable and sleepless with a shrill cry, tremors, increased tone and an exaggerated Moro
  reflex. There is sneezing, yawning, sweating, tachypnea, uncoordinated sucking, vomiting and diarrhea. Glucose is
  normal and meconium toxicology is positive.
per_100k: 8
age: {newborn: 1, infant: 0.02, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [hours, days]
findings:
  prenatal_opioids: 0.85
  irritability: 0.85
  high_pitched_cry: 0.75
  tremor: 0.75
  jitteriness: 0.62
  inconsolable_crying: 0.62
  poor_feeding: 0.68
  diarrhoea: 0.52
  vomiting: 0.42
  sneezing: 0.52
  yawning: 0.38
  sweating: 0.45
  tachypnoea: 0.48
  spasticity: 0.48
  hyperreflexia: 0.45
  low_birth_weight: 0.38
  fever: 0.22
  seizure: 0.07
  hypoglycaemia: 0.03
  hypotonia: 0.03
settled_by: [Clinical scoring, Urine or meconium toxicology]
treatments: [supportive, medication]
