# Model-written; not reviewed by a clinician.
name: Neuromyelitis optica
synonyms: [Devic disease, Neuromyelitis optica spectrum disorder, NMOSD, Devic syndrome]
icd10cm: G36.0
urgency: emergency
department: neurology
summary: >-
  A woman has severe, often bilateral painful loss of vision and, with it or months apart, weakness of both legs with a
  sensory level and urinary retention. Intractable hiccups or vomiting may come first. Recovery is poor. MRI shows a
  cord lesion spanning three or more vertebral segments and long optic nerve enhancement with few brain lesions.
  Aquaporin-4 antibody is positive.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.25, young: 1, middle: 0.9, old: 0.25}
female_share: 0.86
course: [days, weeks]
findings:
  vision_loss: 0.7
  eye_movement_pain: 0.4
  hiccups: 0.15
  paraparesis: 0.6
  sensory_level: 0.5
  urinary_retention: 0.4
  long_cord_lesion: 0.65
  aquaporin_antibody: 0.65
  optic_nerve_enhancement: 0.35
  rapd: 0.3
  vomiting: 0.2
  hyperreflexia: 0.45
  babinski_sign: 0.35
  paraesthesia: 0.4
  relapsing_deficits: 0.25
  csf_pleocytosis: 0.35
  oligoclonal_bands: 0.06
  demyelinating_plaques: 0.04
  sphincter_dysfunction: 0.5
  spasticity: 0.3
settled_by: [Aquaporin-4 antibody, MRI of spine and orbits]
treatments: [immunotherapy]
