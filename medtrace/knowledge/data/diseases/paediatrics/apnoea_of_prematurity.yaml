# Model-written; not reviewed by a clinician.
name: Apnoea of prematurity
synonyms: [Apnea of prematurity, Idiopathic apnea of prematurity, Premature infant apnea]
icd10cm: P28.49
urgency: urgent
department: paediatrics
summary: >-
  A baby born before 34 weeks has repeated pauses in breathing of twenty seconds or more, with bradycardia and
  desaturation, starting on the second or third day and responding to gentle stimulation. Between spells the infant
  looks well and has a normal examination. Glucose, blood count, cultures, chest film and cranial ultrasound are normal.
per_100k: 10
age: {newborn: 1, infant: 0.1, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [days]
findings:
  prematurity: 0.99
  apnoea: 0.99
  bradycardia: 0.75
  hypoxaemia: 0.68
  cyanosis: 0.48
  episodic_symptoms: 0.62
  low_birth_weight: 0.7
  fever: 0.02
  seizure: 0.02
  bulging_fontanelle: 0.01
  positive_blood_culture: 0.01
  hypoglycaemia: 0.02
  grunting: 0.04
settled_by: [Cardiorespiratory monitoring, Sepsis screen and glucose]
treatments: [medication, supportive]
