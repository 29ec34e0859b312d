# Model-written; not reviewed by a clinician.
name: Separation anxiety disorder
icd10cm: F93.0
urgency: routine
department: psychiatry
is_a: anxiety_disorder_unspecified
summary: >-
  For more than four weeks a child has been extremely distressed when apart from a parent and fears that something
  terrible will happen to them. The child clings, refuses school and sleepovers, will not sleep alone and has nightmares
  about being lost. Stomachaches and headaches appear on school mornings and vanish on weekends or when allowed to stay
  home. Examination is normal.
per_100k: 50
age: {newborn: 0, infant: 0, child: 1, teen: 0.25, young: 0.03, middle: 0.01, old: 0.003}
female_share: 0.55
course: [weeks, months]
findings:
  separation_fear: 0.88
  school_refusal: 0.68
  anxiety: 0.75
  abdominal_pain: 0.48
  headache: 0.28
  nightmares: 0.32
  tearfulness: 0.38
  anger_outbursts: 0.22
  nausea: 0.18
  life_stressor: 0.3
  insomnia: 0.22
  fever: 0.01
  weight_loss: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy]
