# Model-written; not reviewed by a clinician.
name: Patau syndrome
synonyms: [Trisomy 13, Trisomy D, Bartholin-Patau syndrome]
icd10cm: Q91.7
urgency: urgent
department: genetics
summary: >-
  A small newborn has midline defects: cleft lip and palate, tiny or fused eyes, microcephaly with holoprosencephaly and
  punched-out scalp lesions, along with extra fingers, rocker-bottom feet and omphalocele. Heart defects, cystic
  kidneys, apnea and seizures are common. The mother is often older. The karyotype shows an extra chromosome 13.
per_100k: 0.45
age: {newborn: 1, infant: 0.07, child: 0.002, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.53
course: [hours, days]
findings:
  cleft_lip_palate: 0.78
  polydactyly: 0.75
  microphthalmia: 0.7
  holoprosencephaly: 0.58
  microcephaly: 0.68
  cutis_aplasia: 0.45
  rocker_bottom_feet: 0.42
  low_set_ears: 0.62
  omphalocele: 0.22
  murmur: 0.6
  septal_defect_ventricular: 0.42
  low_birth_weight: 0.55
  older_mother: 0.38
  renal_cysts: 0.22
  coloboma: 0.2
  trisomy_13_karyotype: 0.98
  overlapping_fingers: 0.15
  prominent_occiput: 0.03
  single_umbilical_artery: 0.25
settled_by: [Karyotype]
treatments: [supportive]
