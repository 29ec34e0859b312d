# Model-written; not reviewed by a clinician.
name: Obsessive-compulsive disorder
synonyms: [OCD, Obsessive-compulsive neurosis]
icd10cm: F42.9
urgency: routine
department: psychiatry
summary: >-
  A teenager or young adult has recurrent, unwanted intrusive thoughts about contamination, harm, doubt or symmetry, and
  relieves the anxiety by washing, checking locks and stoves, counting or arranging over and over. Rituals take hours
  each day and cause lateness and trouble at work or school. The patient knows they are irrational and is distressed but
  cannot stop. Hands may be red, dry and cracked.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0.35, teen: 0.9, young: 1, middle: 0.4, old: 0.1}
female_share: 0.52
course: [months, years]
findings:
  obsessions: 0.78
  compulsions: 0.88
  anxiety: 0.7
  recognises_irrationality: 0.45
  functional_impairment: 0.45
  dry_skin: 0.18
  hand_rash: 0.15
  insomnia: 0.25
  depressed_mood: 0.2
  school_difficulty: 0.15
  guilt: 0.12
  motor_tics: 0.08
  perfectionism: 0.12
  poor_concentration: 0.2
  hallucinations: 0.01
settled_by: [Clinical interview with Yale-Brown scale]
treatments: [psychotherapy, medication]
