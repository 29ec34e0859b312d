# Model-written; not reviewed by a clinician.
name: Autism spectrum disorder
synonyms: [Autism, Autistic disorder, Asperger syndrome, Asperger disorder, Pervasive developmental disorder,
  Childhood autism]
icd10cm: F84.0
urgency: routine
department: paediatrics
summary: >-
  A young child, usually a boy, makes little eye contact, does not respond to his name or point, and prefers to play
  alone. Speech is delayed or echoing. He lines up toys, flaps his hands, rocks, has narrow intense interests and has
  tantrums when routines change or sounds are loud. Hearing and motor milestones are normal. Some have fluent language
  but miss social cues.
per_100k: 100
age: {newborn: 0, infant: 0.15, child: 1, teen: 0.2, young: 0.04, middle: 0.01, old: 0.002}
female_share: 0.22
course: [months, years]
findings:
  impaired_social_reciprocity: 0.75
  poor_eye_contact: 0.72
  repetitive_behaviours: 0.72
  restricted_interests: 0.62
  speech_delay: 0.58
  prefers_solitude: 0.5
  few_friends: 0.35
  anger_outbursts: 0.35
  developmental_delay: 0.3
  intellectual_disability: 0.18
  hyperactivity: 0.15
  school_difficulty: 0.18
  developmental_regression: 0.08
  hand_wringing: 0.01
  microcephaly: 0.02
  hearing_loss: 0.01
  aggression: 0.22
  insomnia: 0.35
settled_by: [Structured developmental assessment (ADOS), Audiology]
treatments: [psychotherapy, supportive]
