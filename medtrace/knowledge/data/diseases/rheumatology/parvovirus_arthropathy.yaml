# Model-written; not reviewed by a clinician.
name: Parvovirus arthropathy
synonyms: [Parvovirus B19 arthritis, Parvovirus arthritis]
icd10cm: M01.X0
urgency: routine
department: rheumatology
summary: >-
  A young woman who teaches or cares for small children develops sudden symmetric pain, swelling and brief morning
  stiffness of the small joints of the hands, wrists, knees and ankles, a week after a flu-like illness. A faint lacy
  rash may be present. Inflammatory markers are normal or slightly raised, radiographs show no erosions, and parvovirus
  B19 IgM is positive. Symptoms settle within weeks.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.3, young: 1, middle: 0.45, old: 0.04}
female_share: 0.8
course: [days, weeks]
findings:
  joint_pain: 0.98
  symmetric_arthritis: 0.7
  polyarthritis: 0.7
  mcp_pip_involvement: 0.6
  hand_pain: 0.5
  wrist_pain: 0.45
  knee_pain: 0.35
  morning_stiffness: 0.5
  joint_swelling: 0.55
  childcare_work: 0.45
  sick_contact: 0.4
  recent_viral_illness: 0.45
  rash: 0.4
  lacy_rash: 0.2
  fever: 0.35
  fatigue: 0.45
  parvovirus_test: 0.92
  anti_ccp: 0.02
  joint_erosions: 0.01
settled_by: [Parvovirus B19 IgM]
treatments: [medication, supportive]
