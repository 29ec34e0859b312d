# Model-written; not reviewed by a clinician.
name: Intraventricular haemorrhage of the newborn
synonyms: [Intraventricular hemorrhage of the newborn, Germinal matrix hemorrhage, Neonatal intraventricular hemorrhage,
  Periventricular hemorrhage, Periventricular-intraventricular hemorrhage, Intraventricular hemorrhage of prematurity]
icd10cm: P52.3
urgency: emergency
department: paediatrics
summary: >-
  In the first three days of life, a baby born before 32 weeks or under 1500 grams suddenly becomes lethargic, floppy
  and pale, with apnea, bradycardia, hypotension or seizures. The fontanelle is tense and head circumference increases.
  The hematocrit falls. Cranial ultrasound shows blood in the germinal matrix and lateral ventricles, with ventricular
  dilation.
per_100k: 5
age: {newborn: 1, infant: 0.01, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.43
course: [hours, days]
findings:
  prematurity: 0.96
  low_birth_weight: 0.8
  germinal_matrix_bleed: 0.85
  intracerebral_blood: 0.65
  bulging_fontanelle: 0.55
  reduced_consciousness: 0.62
  hypotonia: 0.58
  seizure: 0.42
  apnoea: 0.52
  bradycardia: 0.35
  low_haemoglobin: 0.58
  pallor: 0.35
  hypotension: 0.35
  ventriculomegaly: 0.48
  macrocephaly: 0.28
  ventilated: 0.45
  fever: 0.03
  fatigue: 0.6
settled_by: [Cranial ultrasound]
treatments: [supportive, surgery]
