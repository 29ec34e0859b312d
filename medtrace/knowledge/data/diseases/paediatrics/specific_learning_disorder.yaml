# Model-written; not reviewed by a clinician.
name: Specific learning disorder
synonyms: [Dyslexia, Dyscalculia, Learning disorder, Specific reading disorder, Specific learning disability]
icd10cm: F81.9
urgency: routine
department: paediatrics
summary: >-
  A school-age child of normal intelligence has struggled for over six months in one academic area despite extra help.
  Reading is slow and inaccurate with poor spelling, or arithmetic is far below grade level, while other subjects are
  fine. The child avoids or acts up during those tasks but is attentive and sociable elsewhere. Milestones, hearing and
  vision are normal.
per_100k: 120
age: {newborn: 0, infant: 0, child: 1, teen: 0.35, young: 0.03, middle: 0, old: 0}
female_share: 0.36
course: [months, years]
findings:
  specific_academic_difficulty: 0.88
  school_difficulty: 0.92
  learning_difficulty: 0.45
  inattention: 0.18
  low_self_esteem: 0.15
  school_refusal: 0.12
  anxiety: 0.15
  speech_delay: 0.12
  hyperactivity: 0.05
  intellectual_disability: 0.01
  poor_adaptive_skills: 0.02
settled_by: [Psychoeducational testing, Hearing and vision screen]
treatments: [supportive]
