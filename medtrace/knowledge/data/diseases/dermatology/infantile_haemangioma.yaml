# Model-written; not reviewed by a clinician.
name: Infantile haemangioma
synonyms: [Infantile hemangioma, Strawberry hemangioma, Strawberry nevus, Capillary hemangioma of infancy,
  Superficial hemangioma]
icd10cm: D18.01
urgency: routine
department: dermatology
summary: >-
  A thriving infant, more often a girl or born preterm, develops a bright red, raised, soft, compressible, sharply
  demarcated plaque or nodule on the head, neck or trunk in the first weeks of life. It grows quickly for several
  months, may ulcerate, and then fades slowly through childhood. Deep lesions look bluish. It blanches partly with
  pressure.
per_100k: 45
age: {newborn: 0.6, infant: 1, child: 0.03, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.72
course: [weeks, months]
findings:
  strawberry_lesion: 0.82
  red_vascular_papule: 0.45
  changing_skin_lesion: 0.7
  well_demarcated_lesion: 0.38
  skin_plaques: 0.35
  skin_nodule: 0.3
  face_lesion_site: 0.38
  blanching_rash: 0.28
  prematurity: 0.22
  skin_ulcer: 0.1
  present_from_birth: 0.18
  seizure: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [observation, medication]
