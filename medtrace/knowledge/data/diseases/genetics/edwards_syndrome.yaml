# Model-written; not reviewed by a clinician.
name: Edwards syndrome
synonyms: [Trisomy 18, Edward syndrome, Trisomy E]
icd10cm: Q91.3
urgency: urgent
department: genetics
summary: >-
  A growth-restricted newborn, more often a girl born to an older mother after polyhydramnios, has a small head with a
  prominent occiput, a tiny jaw, low-set malformed ears, clenched fists with overlapping fingers, a short sternum and
  rocker-bottom feet. Ventricular septal defect, horseshoe kidney and omphalocele are common. The karyotype shows an
  extra chromosome 18.
per_100k: 0.7
age: {newborn: 1, infant: 0.1, child: 0.003, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.7
course: [hours, days]
findings:
  overlapping_fingers: 0.88
  rocker_bottom_feet: 0.75
  micrognathia: 0.8
  low_set_ears: 0.8
  prominent_occiput: 0.65
  low_birth_weight: 0.78
  microcephaly: 0.45
  murmur: 0.65
  septal_defect_ventricular: 0.55
  older_mother: 0.4
  polyhydramnios: 0.35
  omphalocele: 0.15
  fused_kidneys: 0.15
  poor_feeding: 0.55
  trisomy_18_karyotype: 0.98
  cleft_lip_palate: 0.1
  polydactyly: 0.04
  holoprosencephaly: 0.03
settled_by: [Karyotype]
treatments: [supportive]
