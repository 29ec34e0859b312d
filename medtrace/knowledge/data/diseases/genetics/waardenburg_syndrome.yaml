# Model-written; not reviewed by a clinician.
name: Waardenburg syndrome
synonyms: [Waardenburg-Shah syndrome, Klein-Waardenburg syndrome]
icd10cm: E70.39
urgency: routine
department: genetics
summary: >-
  A child with congenital sensorineural deafness has a white forelock, irises of different color or brilliant blue,
  patches of depigmented skin, a broad nasal root and laterally displaced inner canthi. A parent often has early gray
  hair or the same features. Intelligence is normal, and some have Hirschsprung disease.
per_100k: 0.2
age: {newborn: 0.7, infant: 1, child: 0.7, teen: 0.1, young: 0.04, middle: 0, old: 0}
female_share: 0.5
course: [years]
findings:
  heterochromia: 0.88
  sensorineural_hearing_loss: 0.68
  hearing_loss: 0.75
  hypertelorism: 0.6
  depigmented_patches: 0.42
  fair_complexion: 0.35
  flat_face: 0.4
  family_similar_illness: 0.5
  present_from_birth: 0.55
  speech_delay: 0.28
  aganglionosis: 0.06
  intellectual_disability: 0.02
settled_by: [Clinical criteria and audiometry, PAX3 and MITF gene tests]
treatments: [supportive]
