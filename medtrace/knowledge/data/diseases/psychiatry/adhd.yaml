# Model-written; not reviewed by a clinician.
name: Attention-deficit hyperactivity disorder
synonyms: [ADHD, Attention deficit disorder, Attention-deficit/hyperactivity disorder, Hyperkinetic disorder]
icd10cm: F90.9
urgency: routine
department: psychiatry
summary: >-
  A school-age child, more often a boy, has for over six months been inattentive and overactive both at school and at
  home, starting before age 12. He is easily distracted, makes careless mistakes, loses things, forgets homework and
  does not finish tasks. He fidgets, leaves his seat, talks excessively, blurts out answers and interrupts. Grades are
  poor despite normal intelligence, hearing and vision.
per_100k: 500
age: {newborn: 0, infant: 0, child: 1, teen: 0.55, young: 0.15, middle: 0.04, old: 0.005}
female_share: 0.3
course: [months, years]
findings:
  inattention: 0.88
  hyperactivity: 0.75
  interrupts_others: 0.58
  impulsivity: 0.65
  school_difficulty: 0.65
  poor_concentration: 0.9
  agitation: 0.22
  defiance: 0.18
  anger_outbursts: 0.12
  memory_loss: 0.12
  few_friends: 0.1
  irritability: 0.12
  staring_spells: 0.04
  cruelty: 0.01
  developmental_delay: 0.04
  motor_tics: 0.04
  learning_difficulty: 0.3
  insomnia: 0.25
  executive_dysfunction: 0.45
settled_by: [Parent and teacher rating scales, Hearing and vision screen]
treatments: [medication, psychotherapy]
