# Model-written; not reviewed by a clinician.
name: Tuberous sclerosis
synonyms: [Tuberous sclerosis complex, Bourneville disease, TSC]
icd10cm: Q85.1
urgency: routine
department: genetics
summary: >-
  An infant or child has seizures, often infantile spasms, with developmental delay or autism. The skin shows pale
  ash-leaf macules, red papules across the nose and cheeks, a leathery patch on the lower back and fibromas around the
  nails. MRI shows cortical tubers and calcified subependymal nodules. Echocardiography may show rhabdomyomas, and renal
  imaging angiomyolipomas.
per_100k: 0.4
age: {newborn: 0.3, infant: 1, child: 0.6, teen: 0.2, young: 0.07, middle: 0.01, old: 0}
female_share: 0.5
course: [months, years]
findings:
  seizure: 0.85
  ash_leaf_spots: 0.82
  hypopigmentation: 0.75
  facial_angiofibromas: 0.62
  cortical_tubers: 0.55
  infantile_spasm: 0.28
  developmental_delay: 0.52
  intellectual_disability: 0.42
  cardiac_rhabdomyoma: 0.28
  fat_containing_renal_mass: 0.22
  renal_mass: 0.25
  brain_calcification: 0.2
  subungual_lesion: 0.12
  family_seizures: 0.18
  murmur: 0.12
  hypsarrhythmia: 0.12
  renal_cysts: 0.25
  lung_cysts: 0.1
settled_by: [Brain MRI, Wood lamp examination, TSC1 and TSC2 gene test]
treatments: [medication, surgery]
