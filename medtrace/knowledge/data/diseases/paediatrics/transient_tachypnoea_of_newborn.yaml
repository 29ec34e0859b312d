# Model-written; not reviewed by a clinician.
name: Transient tachypnoea of the newborn
synonyms: [Transient tachypnea of the newborn, TTN, Wet lung, Retained fetal lung fluid, Transient neonatal tachypnea]
icd10cm: P22.1
urgency: urgent
department: paediatrics
summary: >-
  A term or late preterm baby delivered by cesarean without labor, or to a diabetic mother, breathes rapidly within two
  hours of birth, with mild grunting, flaring and retractions, clear lungs and little oxygen need. The chest film shows
  hyperinflation, prominent perihilar streaking and fluid in the interlobar fissures. It resolves in one to three days.
per_100k: 18
age: {newborn: 1, infant: 0, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [hours]
findings:
  tachypnoea: 0.98
  respiratory_distress: 0.75
  grunting: 0.48
  born_by_caesarean: 0.68
  present_from_birth: 0.8
  fluid_in_fissures: 0.82
  hyperinflation: 0.52
  hypoxaemia: 0.42
  cyanosis: 0.25
  maternal_diabetes: 0.22
  large_at_birth: 0.18
  prematurity: 0.22
  cxr.effusion: 0.16
  granular_lungs: 0.03
  meconium_stained: 0.03
  fever: 0.02
settled_by: [Chest X-ray]
treatments: [supportive, observation]
