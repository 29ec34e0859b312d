# Model-written; not reviewed by a clinician.
name: Oppositional defiant disorder
synonyms: [Oppositional disorder]
icd10cm: F91.3
urgency: routine
department: psychiatry
is_a: disruptive_behaviour_disorder
summary: >-
  For more than six months a child or young teenager has been angry, argumentative and defiant toward parents and
  teachers. The child loses their temper, refuses requests and rules, deliberately annoys people, blames others for
  mistakes and is spiteful. Detentions and poor grades follow. The behavior stops short of stealing, serious violence,
  cruelty or destruction of property, and the child can concentrate when interested.
per_100k: 110
age: {newborn: 0, infant: 0, child: 1, teen: 0.7, young: 0.005, middle: 0, old: 0}
female_share: 0.38
course: [months, years]
findings:
  defiance: 0.95
  anger_outbursts: 0.58
  irritability: 0.52
  school_difficulty: 0.38
  truancy: 0.25
  interrupts_others: 0.18
  dx.adhd: 0.2
  aggression: 0.12
  inattention: 0.12
  law_breaking: 0.02
  cruelty: 0.02
  lack_of_remorse: 0.04
settled_by: [Clinical interview with parent and teacher reports]
treatments: [psychotherapy]
