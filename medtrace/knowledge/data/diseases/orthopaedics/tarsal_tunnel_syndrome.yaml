# Model-written; not reviewed by a clinician.
name: Tarsal tunnel syndrome
synonyms: [Posterior tibial nerve entrapment, Posterior tibial neuralgia]
icd10cm: G57.50
urgency: routine
department: orthopaedics
summary: >-
  An adult with flat feet or an earlier ankle injury has burning, tingling and numbness in the sole and toes of one
  foot, worse with standing and walking and at night. Tapping behind the medial malleolus sends tingling into the sole.
  Ankle reflexes are preserved. Nerve conduction is slowed across the ankle.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.1, young: 0.7, middle: 1, old: 0.6}
female_share: 0.58
course: [weeks, months]
findings:
  foot_pain: 0.85
  burning_feet: 0.6
  paraesthesia: 0.85
  numbness: 0.7
  tarsal_tinel: 0.65
  tinel_phalen: 0.4
  neuropathic_pain: 0.55
  ankle_pain: 0.45
  heel_pain: 0.3
  worse_with_activity: 0.6
  night_pain: 0.35
  running: 0.15
  trauma: 0.25
  diabetes: 0.12
  absent_ankle_reflex: 0.03
  low_back_pain: 0.05
settled_by: [Nerve conduction studies, MRI of the ankle]
treatments: [physiotherapy, medication, surgery]
