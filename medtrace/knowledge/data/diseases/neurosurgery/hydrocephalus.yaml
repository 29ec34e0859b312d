# Model-written; not reviewed by a clinician.
name: Hydrocephalus
synonyms: [Obstructive hydrocephalus, Noncommunicating hydrocephalus, Communicating hydrocephalus,
  Congenital hydrocephalus, Aqueductal stenosis]
icd10cm: G91.9
urgency: urgent
department: neurosurgery
implies: ventriculomegaly
summary: >-
  An infant, often born preterm or after meningitis, has a head circumference crossing percentiles, a tense bulging
  fontanelle, split sutures, prominent scalp veins and downward-deviated eyes, with irritability, vomiting and poor
  feeding. Older children have morning headache, vomiting, drowsiness, papilledema and spastic legs. Ultrasound, CT or
  MRI shows dilated lateral and third ventricles.
per_100k: 5
age: {newborn: 1, infant: 0.9, child: 0.12, teen: 0.05, young: 0.03, middle: 0.03, old: 0.04}
female_share: 0.45
course: [days, weeks, months]
findings:
  ventriculomegaly: 0.82
  macrocephaly: 0.62
  bulging_fontanelle: 0.52
  sunset_eyes: 0.38
  vomiting: 0.6
  irritability: 0.45
  poor_feeding: 0.35
  reduced_consciousness: 0.35
  headache: 0.3
  papilloedema: 0.2
  spasticity: 0.2
  hyperreflexia: 0.2
  developmental_delay: 0.25
  prematurity: 0.22
  abduction_deficit: 0.1
  seizure: 0.12
  fever: 0.05
  gait_disturbance: 0.25
  nausea: 0.35
settled_by: ["Cranial ultrasound, CT or MRI"]
treatments: [surgery]
