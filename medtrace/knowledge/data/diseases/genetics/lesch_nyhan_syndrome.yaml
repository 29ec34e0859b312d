# Model-written; not reviewed by a clinician.
name: Lesch-Nyhan syndrome
synonyms: [HGPRT deficiency, Hypoxanthine-guanine phosphoribosyltransferase deficiency, Lesch-Nyhan disease,
  HPRT deficiency]
icd10cm: E79.1
urgency: routine
department: genetics
summary: >-
  A boy who had orange sandy crystals in his diapers and hypotonia in infancy develops dystonia, choreoathetosis,
  spasticity and intellectual disability. He compulsively bites his lips, tongue and fingers and can be aggressive.
  Serum uric acid is high, causing kidney stones and gout, and there may be macrocytic anemia. Hypoxanthine-guanine
  phosphoribosyltransferase activity is absent.
per_100k: 0.12
age: {newborn: 0.02, infant: 0.7, child: 1, teen: 0.1, young: 0.01, middle: 0, old: 0}
female_share: 0.01
course: [months, years]
findings:
  self_mutilation: 0.88
  hyperuricaemia: 0.96
  developmental_delay: 0.88
  intellectual_disability: 0.65
  dystonia: 0.65
  chorea: 0.48
  spasticity: 0.52
  orange_crystals_nappy: 0.52
  aggression: 0.42
  self_harm: 0.55
  hypotonia: 0.38
  hyperreflexia: 0.42
  urinary_stone: 0.28
  tophi: 0.12
  joint_swelling: 0.16
  macrocytosis: 0.28
  affected_male_relatives: 0.22
settled_by: [HPRT enzyme activity, Serum uric acid]
treatments: [medication, supportive]
