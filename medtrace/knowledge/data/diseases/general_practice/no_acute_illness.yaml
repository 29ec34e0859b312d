# Model-written; not reviewed by a clinician.
name: No acute illness
synonyms: [Well child check, Well child visit, Well child examination, Well child care, Well baby visit, Well baby
  check, Annual physical, Annual physical examination, Annual wellness visit, Routine physical examination, Routine
  health check, Routine check-up, Sports physical, School physical, Preparticipation physical examination,
  Pre-employment physical, Health maintenance visit, Routine health maintenance, Preventive care visit, Well woman exam,
  Routine gynaecological examination, Wellness visit, Wellness examination, Routine physical, Annual examination, Annual
  check-up, Yearly physical, Yearly check-up, Baby check, Health maintenance examination, Kindergarten physical, Camp
  physical, Executive physical, Well man check, NHS health check, Newborn check]
labels: [Well infant, Healthy newborn, Well child, Healthy adult, Well adult, Preschool check, Normal newborn, Term
  newborn, Normal examination, Health maintenance]
icd10cm: Z00.00
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  A child or adult comes for a routine check-up, well child visit, annual or sports physical, screening or
  immunizations. There are no complaints or concerns; appetite, sleep, growth and development are normal. Examination is
  normal. Anticipatory guidance is given and vaccines are updated.
per_100k: 12000
age: {newborn: 1, infant: 1, child: 0.8, teen: 0.6, young: 0.4, middle: 0.45, old: 0.5}
female_share: 0.53
findings:
  feels_well: 0.9
  routine_checkup: 0.7
  developmental_delay: 0.01
  immunisations_due: 0.2
  normal_endoscopy: 0.02
  normal_brain_imaging: 0.03
  normal_breast_development: 0.01
  fever: 0.01
  acute_distress: 0.01
  weight_loss: 0.01
  dyspnoea: 0.01
  chest_pain: 0.01
  abdominal_pain: 0.01
  vomiting: 0.01
  severe_pain: 0.01
settled_by: [History and examination, Screening for age]
treatments: [observation, lifestyle]
