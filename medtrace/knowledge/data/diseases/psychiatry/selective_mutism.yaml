# Model-written; not reviewed by a clinician.
name: Selective mutism
synonyms: [Elective mutism]
icd10cm: F94.0
urgency: routine
department: psychiatry
summary: >-
  A young child talks freely and fluently at home with family but has not spoken at school or to unfamiliar adults for
  more than a month. The child is shy, nods or points instead of answering and hides behind a parent in the office.
  Schoolwork and friendships are affected. Language, hearing, play and development are normal, and the child is
  affectionate with relatives.
per_100k: 6
age: {newborn: 0, infant: 0, child: 1, teen: 0.1, young: 0.005, middle: 0, old: 0}
female_share: 0.6
course: [months, years]
findings:
  silent_at_school: 0.92
  mutism: 0.45
  shyness: 0.58
  anxiety: 0.38
  poor_eye_contact: 0.25
  school_difficulty: 0.28
  fear_of_scrutiny: 0.18
  few_friends: 0.22
  separation_fear: 0.15
  speech_delay: 0.04
  repetitive_behaviours: 0.01
  hearing_loss: 0.01
settled_by: [Clinical interview, Hearing and language assessment]
treatments: [psychotherapy]
