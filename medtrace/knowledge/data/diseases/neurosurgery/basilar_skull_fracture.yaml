# Model-written; not reviewed by a clinician.
name: Basilar skull fracture
synonyms: [Skull base fracture, Base of skull fracture, Basal skull fracture, Temporal bone fracture]
icd10cm: S02.109A
urgency: emergency
department: neurosurgery
is_a: skull_fracture
summary: >-
  After a hard blow to the head, a patient has bruising around both eyes or behind the ear, blood behind the eardrum,
  and clear fluid draining from the nose or ear. Headache, vomiting, hearing loss, vertigo, facial weakness or loss of
  smell may follow. Thin-slice CT shows a fracture through the petrous temporal bone or anterior fossa, sometimes with
  intracranial air.
per_100k: 6
age: {newborn: 0.01, infant: 0.15, child: 0.5, teen: 0.8, young: 1, middle: 0.5, old: 0.5}
female_share: 0.25
course: [hours, days]
findings:
  head_injury: 0.88
  trauma: 0.97
  skull_base_signs: 0.85
  csf_leak: 0.45
  skull_fracture_seen: 0.55
  headache: 0.6
  ear_discharge: 0.25
  hearing_loss: 0.25
  facial_weakness: 0.12
  anosmia: 0.08
  vomiting: 0.3
  confusion: 0.45
  syncope: 0.4
  bruising: 0.5
  low_gcs: 0.3
  fever: 0.03
settled_by: [Thin-slice head CT, Beta-2 transferrin in draining fluid]
treatments: [observation, surgery]
