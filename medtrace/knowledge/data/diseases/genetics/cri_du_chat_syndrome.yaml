# Model-written; not reviewed by a clinician.
name: Cri du chat syndrome
synonyms: ["5p deletion syndrome", Cat cry syndrome, "5p minus syndrome", Lejeune syndrome]
icd10cm: Q93.4
urgency: routine
department: genetics
summary: >-
  A low-birth-weight infant has a high-pitched mewing cry like a kitten, hypotonia and poor feeding. The head is small
  and the face round, with wide-set downslanting eyes, epicanthal folds, a broad nasal bridge, low-set ears and a small
  jaw. Severe developmental delay follows, and a septal defect may be present. Testing shows deletion of the short arm
  of chromosome 5.
per_100k: 0.2
age: {newborn: 1, infant: 0.7, child: 0.12, teen: 0.01, young: 0, middle: 0, old: 0}
female_share: 0.57
course: [days, months]
findings:
  cat_like_cry: 0.82
  high_pitched_cry: 0.95
  microcephaly: 0.88
  hypertelorism: 0.68
  epicanthal_folds: 0.68
  micrognathia: 0.58
  low_set_ears: 0.48
  downslanting_fissures: 0.35
  flat_face: 0.45
  hypotonia: 0.68
  low_birth_weight: 0.55
  poor_feeding: 0.55
  developmental_delay: 0.72
  murmur: 0.28
  moon_face: 0.35
  deletion_5p: 0.98
  single_palmar_crease: 0.6
settled_by: [Chromosomal microarray or karyotype]
treatments: [supportive]
