# Model-written; not reviewed by a clinician.
name: Leber hereditary optic neuropathy
synonyms: [LHON, Leber optic atrophy]
icd10cm: H47.22
urgency: urgent
department: ophthalmology
summary: >-
  A young man has painless, subacute loss of central and color vision in one eye, followed within weeks to months by the
  other. Relatives on his mother's side lost vision young. The discs are hyperemic with telangiectatic vessels at first
  and later pale, with dense central scotomas. A mitochondrial DNA mutation is found.
per_100k: 0.12
age: {newborn: 0, infant: 0, child: 0.12, teen: 0.8, young: 1, middle: 0.15, old: 0.02}
female_share: 0.15
course: [weeks, months]
findings:
  vision_loss: 0.98
  painless_vision_loss: 0.72
  central_vision_loss: 0.78
  colour_vision_loss: 0.48
  family_vision_loss: 0.55
  affected_male_relatives: 0.28
  optic_atrophy: 0.42
  papilloedema: 0.22
  gradual_vision_loss: 0.4
  blurred_vision: 0.4
  smoking: 0.3
  eye_movement_pain: 0.01
settled_by: [Mitochondrial DNA test, Visual fields and OCT]
treatments: [supportive, medication]
