# Model-written; not reviewed by a clinician.
name: Physiological reflux of infancy
synonyms: [Infant regurgitation, Physiologic gastroesophageal reflux, Physiologic infant reflux, Posseting]
icd10cm: R11.10
urgency: routine
by_exclusion: true
department: paediatrics
summary: >-
  A thriving baby of one to six months effortlessly spits up small amounts of milk after most feeds, more when overfed
  or laid flat. The spit-up is not forceful, green or bloody. The baby is content, feeds eagerly, gains weight along the
  growth curve and has a normal examination.
per_100k: 150
age: {newborn: 0.7, infant: 1, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.48
course: [weeks, months]
findings:
  spitting_up: 0.88
  vomiting: 0.6
  postprandial_vomiting: 0.55
  nonbilious_vomiting: 0.5
  worse_after_meals: 0.4
  worse_lying_down: 0.3
  formula_fed: 0.5
  breastfed: 0.45
  irritability: 0.12
  hiccups: 0.12
  projectile_vomiting: 0.02
  bilious_vomiting: 0.01
  failure_to_thrive: 0.01
  dehydration: 0.01
  rectal_bleeding: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis, Growth chart]
treatments: [observation, lifestyle]
