# Model-written; not reviewed by a clinician.
name: Cerebral contusion
synonyms: [Brain contusion, Haemorrhagic contusion, Frontal lobe contusion, Temporal lobe contusion, Cortical contusion]
icd10cm: S06.330A
urgency: emergency
department: neurosurgery
implies: head_injury
is_a: intracranial_haemorrhage
summary: >-
  After a crash, fall or assault with loss of consciousness, there is lasting confusion, agitation, amnesia or headache.
  CT shows patchy hemorrhage and edema in the frontal or temporal lobes.
per_100k: 12
age: {newborn: 0.2, infant: 0.3, child: 0.3, teen: 0.4, young: 0.5, middle: 0.7, old: 1}
female_share: 0.35
course: [hours, days]
findings:
  head_injury: 0.95
  trauma: 0.9
  syncope: 0.55
  confusion: 0.65
  reduced_consciousness: 0.55
  amnesia: 0.45
  headache: 0.55
  vomiting: 0.3
  intracerebral_blood: 0.75
  skull_fracture_seen: 0.35
  seizure: 0.1
settled_by: [Non-contrast head CT, MRI]
treatments: [observation, supportive, surgery]
