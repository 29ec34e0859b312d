# Model-written; not reviewed by a clinician.
name: Reactive attachment disorder
synonyms: [Attachment disorder of childhood]
icd10cm: F94.1
urgency: routine
department: psychiatry
summary: >-
  A young child who was neglected, abused, raised in an institution or moved between foster homes is emotionally
  withdrawn from caregivers. The child rarely seeks comfort when hurt, does not respond when it is offered, seldom
  smiles and has unexplained spells of irritability, sadness or fear. The pattern began before age five. Growth and
  language may lag, but there are no repetitive behaviors.
per_100k: 3
age: {newborn: 0, infant: 0.3, child: 1, teen: 0.05, young: 0, middle: 0, old: 0}
female_share: 0.48
course: [months, years]
findings:
  childhood_adversity: 0.9
  does_not_seek_comfort: 0.75
  social_withdrawal: 0.55
  irritability: 0.42
  flat_affect: 0.35
  impaired_social_reciprocity: 0.35
  poor_eye_contact: 0.3
  anger_outbursts: 0.28
  developmental_delay: 0.22
  signs_of_neglect: 0.25
  failure_to_thrive: 0.15
  restricted_interests: 0.02
settled_by: [Developmental history and observation with caregivers]
treatments: [psychotherapy, supportive]
