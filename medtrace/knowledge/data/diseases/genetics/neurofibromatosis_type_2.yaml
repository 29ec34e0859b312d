# Model-written; not reviewed by a clinician.
name: Neurofibromatosis type 2
synonyms: [NF2, NF2-related schwannomatosis, Central neurofibromatosis, Bilateral acoustic neurofibromatosis,
  Neurofibromatosis 2]
icd10cm: Q85.02
urgency: routine
department: genetics
implies: known_neurofibromatosis
summary: >-
  A teenager or young adult has progressive hearing loss in both ears with tinnitus and imbalance, sometimes facial
  weakness. There are early cataracts and a few skin tumors, and a parent was deaf or had brain tumors. Audiometry shows
  sensorineural loss. MRI shows enhancing masses at both cerebellopontine angles, often with meningiomas or a spinal
  ependymoma.
per_100k: 0.1
age: {newborn: 0, infant: 0.01, child: 0.2, teen: 0.8, young: 1, middle: 0.2, old: 0.02}
female_share: 0.5
course: [months, years]
findings:
  hearing_loss: 0.92
  sensorineural_hearing_loss: 0.62
  tinnitus: 0.62
  cpa_mass: 0.75
  bilateral_cpa_masses: 0.35
  dx.vestibular_schwannoma: 0.35
  ataxia: 0.48
  lens_opacity: 0.42
  family_similar_illness: 0.42
  dural_mass: 0.28
  facial_weakness: 0.18
  vertigo: 0.22
  skin_nodule: 0.25
  cafe_au_lait_spots: 0.18
  headache: 0.25
  lisch_nodules: 0.01
settled_by: [MRI of brain and spine with contrast, NF2 gene test]
treatments: [surgery, observation, medication]
