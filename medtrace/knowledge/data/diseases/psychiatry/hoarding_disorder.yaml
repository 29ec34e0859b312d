# Model-written; not reviewed by a clinician.
name: Hoarding disorder
synonyms: [Compulsive hoarding]
icd10cm: F42.3
urgency: routine
department: psychiatry
summary: >-
  An older adult who usually lives alone has for many years been unable to throw away newspapers, mail, clothes and
  other items of little value, believing they may be needed someday. Rooms are so cluttered that the kitchen and bed
  cannot be used, creating fire and fall hazards. Attempts by family to discard things cause great distress. Insight is
  limited and cognition is intact.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.3, middle: 0.8, old: 1}
female_share: 0.52
course: [years]
findings:
  hoarding: 0.97
  anxiety: 0.45
  poor_insight: 0.4
  social_withdrawal: 0.35
  lives_alone: 0.4
  self_neglect: 0.2
  depressed_mood: 0.2
  lifelong_pattern: 0.2
  irritability: 0.15
  obsessions: 0.05
  memory_loss: 0.03
settled_by: [Clinical interview and home assessment]
treatments: [psychotherapy]
