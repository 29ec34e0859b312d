# Model-written; not reviewed by a clinician.
name: Migraine
synonyms: [Migraine headache, Migraine without aura, Common migraine, Chronic migraine, Menstrual migraine,
  Status migrainosus, Vestibular migraine]
icd10cm: G43.909
urgency: routine
department: neurology
summary: >-
  A young woman has recurrent attacks of severe, one-sided, throbbing headache lasting 4 to 72 hours, with nausea,
  vomiting and sensitivity to light and sound. Routine activity makes it worse, and she lies down in a dark, quiet room
  until it passes. Menses, stress, missed sleep, wine or chocolate bring it on. Her mother has similar headaches.
  Neurologic examination and brain imaging are normal.
per_100k: 1200
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.7, young: 1, middle: 0.6, old: 0.12}
female_share: 0.75
course: [hours, months, years]
findings:
  headache: 0.99
  recurrent_headache: 0.6
  unilateral_headache: 0.6
  throbbing_headache: 0.75
  severe_headache: 0.45
  nausea: 0.75
  vomiting: 0.35
  photophobia: 0.8
  phonophobia: 0.6
  dark_room_relief: 0.4
  episodic_symptoms: 0.6
  visual_aura: 0.2
  family_migraine: 0.3
  emotional_stress: 0.25
  periorbital_pain: 0.12
  temporal_headache: 0.15
  pain_on_movement: 0.2
  oestrogen_use: 0.12
  nsaid: 0.3
  normal_brain_imaging: 0.15
  fever: 0.01
  neck_stiffness: 0.01
  papilloedema: 0.002
  vertigo: 0.14
  fatigue: 0.45
  irritability: 0.25
settled_by: [Clinical diagnosis]
treatments: [medication, lifestyle]
