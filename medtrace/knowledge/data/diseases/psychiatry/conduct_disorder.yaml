# Model-written; not reviewed by a clinician.
name: Conduct disorder
synonyms: [Childhood-onset conduct disorder, Adolescent-onset conduct disorder]
icd10cm: F91.9
urgency: routine
department: psychiatry
is_a: disruptive_behaviour_disorder
summary: >-
  A boy under 18 has for more than a year repeatedly violated rules and the rights of others. He bullies and starts
  fights, is cruel to animals, sets fires, destroys property, lies and steals. He skips school, stays out at night or
  runs away, and has been suspended or arrested. He shows little remorse. Early drug use and a chaotic home are common.
per_100k: 70
age: {newborn: 0, infant: 0, child: 0.45, teen: 1, young: 0.01, middle: 0, old: 0}
female_share: 0.25
course: [months, years]
findings:
  aggression: 0.7
  law_breaking: 0.68
  cruelty: 0.6
  truancy: 0.68
  lack_of_remorse: 0.42
  deceitfulness: 0.32
  defiance: 0.45
  school_difficulty: 0.45
  anger_outbursts: 0.28
  recreational_drug_use: 0.25
  impulsivity: 0.22
  childhood_adversity: 0.2
  dx.adhd: 0.2
  irritability: 0.2
  hallucinations: 0.01
  lack_of_empathy: 0.35
settled_by: [Clinical interview with school and family reports]
treatments: [psychotherapy]
