# Model-written; not reviewed by a clinician.
name: Primary focal hyperhidrosis
synonyms: [Primary hyperhidrosis, Palmar hyperhidrosis, Axillary hyperhidrosis, Palmoplantar hyperhidrosis]
icd10cm: L74.519
urgency: routine
department: dermatology
summary: >-
  A healthy teenager or young adult has had years of excessive, symmetric sweating of the palms, soles or armpits that
  soaks clothes and paper and causes embarrassment. It worsens with stress and stops during sleep. A relative often has
  the same. Weight, pulse and thyroid tests are normal.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.2, teen: 1, young: 0.8, middle: 0.2, old: 0.04}
female_share: 0.55
course: [months, years]
findings:
  sweating: 0.98
  focal_sweating: 0.85
  emotional_stress: 0.4
  anxiety: 0.3
  functional_impairment: 0.4
  social_withdrawal: 0.2
  family_similar_illness: 0.4
  skin_maceration: 0.15
  episodic_symptoms: 0.3
  night_sweats: 0.02
  weight_loss: 0.01
  fever: 0.01
  palpitations: 0.03
  low_tsh: 0.01
  tachycardia: 0.03
settled_by: [Clinical diagnosis, Thyroid function tests]
treatments: [medication, interventional]
