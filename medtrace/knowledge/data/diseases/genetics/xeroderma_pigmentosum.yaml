# Model-written; not reviewed by a clinician.
name: Xeroderma pigmentosum
icd10cm: Q82.1
urgency: routine
department: genetics
summary: >-
  From infancy a child burns severely after little sun, and is freckled before the age of two. Exposed skin becomes dry,
  thin and mottled, the eyes are sensitive to light, and skin cancers appear in childhood.
per_100k: 0.01
age: {newborn: 0.05, infant: 1, child: 1, teen: 0.3, young: 0.08, middle: 0.01, old: 0}
female_share: 0.5
course: [months, years]
findings:
  photosensitivity: 0.78
  early_freckling: 0.88
  sun_exposed_distribution: 0.85
  hyperpigmentation: 0.75
  hypopigmentation: 0.45
  dry_skin: 0.6
  skin_atrophy: 0.35
  telangiectasia: 0.35
  rough_scaly_spots: 0.4
  non_healing_lesion: 0.3
  photophobia: 0.5
  consanguinity: 0.35
  sensorineural_hearing_loss: 0.18
settled_by: [Genetic testing of nucleotide excision repair]
treatments: [lifestyle, surgery]
