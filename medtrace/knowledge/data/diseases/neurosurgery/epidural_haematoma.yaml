# Model-written; not reviewed by a clinician.
name: Epidural haematoma
synonyms: [Epidural hematoma, Extradural haematoma, Extradural hematoma, Extradural hemorrhage, Epidural hemorrhage,
  EDH]
icd10cm: S06.4XAA
urgency: emergency
department: neurosurgery
is_a: intracranial_haemorrhage
summary: >-
  A young person struck on the side of the head briefly loses consciousness, wakes and seems well, then within hours has
  worsening headache, vomiting and drowsiness. One pupil becomes fixed and dilated, with weakness of the opposite side,
  hypertension and bradycardia. Head CT shows a biconvex, lens-shaped hyperdense collection that stops at suture lines,
  under a temporal bone fracture.
per_100k: 4
age: {newborn: 0.03, infant: 0.15, child: 0.5, teen: 1, young: 1, middle: 0.3, old: 0.08}
female_share: 0.22
course: [hours]
findings:
  head_injury: 0.9
  trauma: 0.95
  lucid_interval: 0.5
  syncope: 0.55
  headache: 0.7
  vomiting: 0.55
  reduced_consciousness: 0.72
  anisocoria: 0.35
  mydriasis: 0.4
  fixed_pupil: 0.35
  hemiparesis: 0.35
  biconvex_collection: 0.75
  skull_fracture_seen: 0.5
  mass_effect: 0.4
  bradycardia: 0.25
  raised_blood_pressure: 0.35
  low_gcs: 0.45
  fever: 0.01
settled_by: [Non-contrast head CT]
treatments: [surgery]
