# Model-written; not reviewed by a clinician.
name: Intracranial haemorrhage
synonyms: [Intracranial haematoma, Brain bleed, Head bleed, Bleed on the brain]
icd10cm: I62.9
urgency: emergency
department: neurosurgery
summary: >-
  After a blow to the head or on an anticoagulant, there is headache, vomiting, confusion or drowsiness, sometimes with
  weakness of one side or a seizure. CT shows blood within the skull.
per_100k: 8
age: {newborn: 0.2, infant: 0.3, child: 0.3, teen: 0.4, young: 0.5, middle: 0.7, old: 1}
female_share: 0.45
course: [hours, days]
findings:
  headache: 0.6
  head_injury: 0.55
  fall: 0.4
  anticoagulant_use: 0.3
  confusion: 0.45
  reduced_consciousness: 0.45
  vomiting: 0.35
  hemiparesis: 0.3
  seizure: 0.1
  extra_axial_collection: 0.45
  intracerebral_blood: 0.4
  mass_effect: 0.35
  fever: 0.04
settled_by: [Non-contrast head CT, Coagulation tests]
treatments: [surgery, supportive, medication]
