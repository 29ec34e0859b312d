# Model-written; not reviewed by a clinician.
name: Cluster headache
synonyms: [Horton headache, Histamine cephalalgia, Migrainous neuralgia, Episodic cluster headache]
icd10cm: G44.009
urgency: routine
department: neurology
summary: >-
  A young or middle-aged man who smokes has excruciating, strictly one-sided pain in and behind the eye lasting 15
  minutes to 3 hours. Attacks recur at the same time each day for weeks, often waking him at night, then remit for
  months. He paces restlessly. On the painful side there is tearing, a red eye, a runny or blocked nose, ptosis and
  miosis. Alcohol provokes attacks.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.15, young: 1, middle: 0.7, old: 0.12}
female_share: 0.22
course: [days, weeks]
findings:
  headache: 0.95
  severe_headache: 0.65
  unilateral_headache: 0.7
  periorbital_pain: 0.85
  eye_pain: 0.45
  lacrimation: 0.85
  red_eye: 0.55
  coryza: 0.65
  ptosis: 0.35
  miosis: 0.25
  horner_syndrome: 0.15
  clustered_attacks: 0.5
  morning_headache: 0.35
  agitation: 0.4
  episodic_symptoms: 0.7
  recurrent_headache: 0.55
  smoking: 0.6
  sweating: 0.15
  daily_headache: 0.25
  vomiting: 0.05
  fever: 0.01
  vision_loss: 0.01
  photophobia: 0.45
  phonophobia: 0.3
settled_by: [Clinical diagnosis, Brain MRI]
treatments: [medication, supportive]
