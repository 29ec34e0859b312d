# Model-written; not reviewed by a clinician.
name: Tension-type headache
synonyms: [Tension headache, Muscle contraction headache, Stress headache, Chronic tension-type headache]
icd10cm: G44.209
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  An adult under stress at work or school has recurrent dull, pressing, nonpulsating headaches on both sides, like a
  tight band around the forehead or occiput. Pain is mild to moderate, builds toward the end of the day, lasts from half
  an hour to days and does not stop routine activity. Neck, shoulder and scalp muscles are tight and tender. Neurologic
  examination is normal.
per_100k: 1200
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.6, young: 1, middle: 0.8, old: 0.3}
female_share: 0.58
course: [days, weeks, months]
findings:
  headache: 0.99
  band_headache: 0.7
  bilateral_headache: 0.65
  recurrent_headache: 0.45
  emotional_stress: 0.55
  neck_pain: 0.3
  muscle_tension: 0.25
  daily_headache: 0.2
  occipital_headache: 0.2
  insomnia: 0.25
  fatigue: 0.25
  desk_work: 0.15
  nsaid: 0.25
  episodic_symptoms: 0.35
  nausea: 0.04
  vomiting: 0.01
  photophobia: 0.06
  throbbing_headache: 0.03
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication, lifestyle, physiotherapy]
