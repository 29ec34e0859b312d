# Model-written; not reviewed by a clinician.
name: Disruptive behaviour disorder
synonyms: [Disruptive behavior disorder not otherwise specified]
icd10cm: F91.9
urgency: routine
department: psychiatry
summary: >-
  A child or teenager has persistent outbursts, aggression and rule-breaking at home and at school, which do not yet fit
  a more specific diagnosis.
per_100k: 40
age: {newborn: 0, infant: 0.02, child: 1, teen: 1, young: 0.03, middle: 0, old: 0}
female_share: 0.3
course: [months, years]
findings:
  aggression: 0.75
  anger_outbursts: 0.75
  defiance: 0.7
  irritability: 0.55
  impulsivity: 0.55
  school_difficulty: 0.6
  childhood_adversity: 0.35
  hyperactivity: 0.3
  hallucinations: 0.02
settled_by: ['Interviews with the child, parents and school']
treatments: [psychotherapy]
