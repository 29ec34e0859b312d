# Model-written; not reviewed by a clinician.
name: Craniosynostosis
synonyms: [Sagittal synostosis, Coronal synostosis, Metopic synostosis, Scaphocephaly, Trigonocephaly]
icd10cm: Q75.009
urgency: routine
department: neurosurgery
summary: >-
  An infant's head is long and narrow, or pointed, from birth, with a ridge along a fused suture and a fontanelle that
  closed early.
per_100k: 10
age: {newborn: 0.3, infant: 1, child: 0.1, teen: 0.005, young: 0, middle: 0, old: 0}
female_share: 0.35
course: [weeks, months]
findings:
  present_from_birth: 0.75
  deformity_anywhere: 0.55
  frontal_bossing: 0.4
  prominent_occiput: 0.3
  developmental_delay: 0.12
  papilloedema: 0.04
settled_by: [CT of the skull]
treatments: [surgery]
