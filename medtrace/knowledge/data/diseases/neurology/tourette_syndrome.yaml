# Model-written; not reviewed by a clinician.
name: Tourette syndrome
synonyms: [Tourette disorder, Gilles de la Tourette syndrome, Tourette's]
icd10cm: F95.2
urgency: routine
department: neurology
summary: >-
  A school-age boy has had sudden, repetitive, nonrhythmic movements such as blinking, grimacing, head jerking and
  shoulder shrugging, together with grunting, sniffing, throat clearing or blurted words, for more than a year. They wax
  and wane, worsen with stress, follow an urge and can be briefly suppressed. Attention problems and
  obsessive-compulsive symptoms often coexist. The neurologic examination is otherwise normal.
per_100k: 25
age: {newborn: 0, infant: 0, child: 1, teen: 0.55, young: 0.06, middle: 0.01, old: 0.002}
female_share: 0.22
course: [months, years]
findings:
  motor_tics: 0.93
  vocal_tics: 0.85
  involuntary_movements: 0.5
  emotional_stress: 0.25
  dx.adhd: 0.28
  inattention: 0.25
  hyperactivity: 0.2
  compulsions: 0.18
  school_difficulty: 0.22
  anxiety: 0.2
  grunting: 0.2
  seizure: 0.01
  chorea: 0.02
  obsessions: 0.3
settled_by: [Clinical diagnosis]
treatments: [psychotherapy, medication]
