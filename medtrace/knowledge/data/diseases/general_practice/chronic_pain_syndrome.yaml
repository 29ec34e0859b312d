# Model-written; not reviewed by a clinician.
name: Chronic pain syndrome
synonyms: [Chronic pain disorder, Chronic intractable pain]
icd10cm: G89.4
urgency: routine
department: general_practice
summary: >-
  Pain has lasted for months or years, in the back, neck or many places, and limits work, sleep and mood. Operations,
  injections and opioids have helped little. The visit is for pain management and refills.
per_100k: 400
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.6
course: [months, years]
findings:
  back_pain: 0.65
  opioid: 0.65
  gabapentinoid: 0.4
  neck_pain: 0.3
  joint_pain: 0.35
  insomnia: 0.45
  known_depression: 0.4
  functional_impairment: 0.55
  widespread_pain: 0.25
  fever: 0.01
settled_by: [History and examination]
treatments: [medication, physiotherapy, psychotherapy]
