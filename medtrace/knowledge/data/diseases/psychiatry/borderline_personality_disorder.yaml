# Model-written; not reviewed by a clinician.
name: Borderline personality disorder
synonyms: [Emotionally unstable personality disorder, Borderline personality, EUPD]
icd10cm: F60.3
urgency: routine
department: psychiatry
implies: known_personality_disorder
summary: >-
  A young woman has a pattern of intense, unstable relationships, frantic fear of abandonment and chronic emptiness. Her
  mood shifts within hours, with outbursts of anger and impulsive sex, spending or drug use. She cuts herself or
  threatens suicide after breakups, and has healed scars on her forearms. She idealizes one clinician while calling the
  others terrible. Childhood abuse is common.
per_100k: 90
age: {newborn: 0, infant: 0, child: 0, teen: 0.3, young: 1, middle: 0.3, old: 0.03}
female_share: 0.76
course: [years]
findings:
  unstable_relationships: 0.6
  self_harm: 0.62
  splitting_defence: 0.48
  fear_of_abandonment: 0.42
  chronic_emptiness: 0.38
  mood_swings: 0.5
  impulsivity: 0.48
  suicide_attempt: 0.48
  suicidal_ideation: 0.38
  anger_outbursts: 0.35
  life_stressor: 0.35
  depressed_mood: 0.35
  childhood_adversity: 0.25
  recreational_drug_use: 0.28
  multiple_partners: 0.22
  irritability: 0.25
  reckless_spending: 0.12
  derealisation: 0.08
  decreased_need_for_sleep: 0.02
  rejection_sensitivity: 0.55
  anxiety: 0.5
  binge_eating: 0.2
settled_by: [Clinical interview and suicide risk assessment]
treatments: [psychotherapy]
