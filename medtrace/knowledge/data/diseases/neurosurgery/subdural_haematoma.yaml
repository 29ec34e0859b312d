# Model-written; not reviewed by a clinician.
name: Subdural haematoma
synonyms: [Subdural hematoma, Subdural hemorrhage, Chronic subdural hematoma, Acute subdural hematoma, Acute on chronic
  subdural haematoma, SDH]
icd10cm: S06.5XAA
urgency: emergency
department: neurosurgery
is_a: intracranial_haemorrhage
summary: >-
  An elderly or alcoholic patient, often on an anticoagulant, has gradually worsening headache, confusion, drowsiness,
  unsteady gait and mild one-sided weakness days to weeks after a fall or minor head injury; after severe trauma, coma
  is immediate. Alertness fluctuates. Head CT shows a crescent-shaped collection over one hemisphere that crosses suture
  lines, dense when acute and hypodense when chronic, with midline shift.
per_100k: 25
age: {newborn: 0.05, infant: 0.08, child: 0.01, teen: 0.03, young: 0.08, middle: 0.2, old: 1}
female_share: 0.35
course: [hours, days, weeks]
findings:
  crescent_collection: 0.75
  head_injury: 0.55
  fall: 0.55
  headache: 0.6
  confusion: 0.68
  reduced_consciousness: 0.45
  hemiparesis: 0.4
  gait_disturbance: 0.35
  anticoagulant_use: 0.33
  alcohol_excess: 0.22
  recurrent_falls: 0.22
  cognitive_decline: 0.28
  personality_change: 0.12
  mass_effect: 0.45
  progressive_headache: 0.25
  vomiting: 0.2
  seizure: 0.1
  babinski_sign: 0.18
  fever: 0.03
settled_by: [Non-contrast head CT]
treatments: [surgery, observation]
