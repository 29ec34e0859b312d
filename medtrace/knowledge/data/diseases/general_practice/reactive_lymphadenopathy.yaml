# Model-written; not reviewed by a clinician.
name: Reactive lymphadenopathy
synonyms: [Reactive lymph node, Reactive lymphoid hyperplasia]
icd10cm: R59.9
urgency: routine
by_exclusion: true
department: general_practice
implies: lymphadenopathy
summary: >-
  After a cold or a skin infection, small, mobile, slightly tender nodes are felt, and shrink within weeks. There are no
  sweats or loss of weight.
per_100k: 200
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.35, young: 0.2, middle: 0.1, old: 0.06}
female_share: 0.5
course: [days, weeks]
findings:
  lymphadenopathy: 0.98
  cervical_lymphadenopathy: 0.75
  tender_lymphadenopathy: 0.5
  recent_viral_illness: 0.55
  night_sweats: 0.01
  weight_loss: 0.01
  supraclavicular_lymphadenopathy: 0.01
  splenomegaly: 0.02
settled_by: [Re-examination, Ultrasound]
treatments: [observation]
