# Model-written; not reviewed by a clinician.
name: Fetal alcohol syndrome
synonyms: [Fetal alcohol spectrum disorder, FASD, Alcohol embryopathy, Prenatal alcohol exposure syndrome]
icd10cm: Q86.0
urgency: routine
department: paediatrics
summary: >-
  A small child, often adopted or born after little prenatal care to a mother who drank, has a smooth philtrum, thin
  upper lip, short palpebral fissures, a flat midface and microcephaly. Growth was poor before and after birth. There is
  developmental delay, intellectual disability, hyperactivity and inattention, and sometimes the murmur of a septal
  defect.
per_100k: 4
age: {newborn: 0.8, infant: 0.6, child: 1, teen: 0.2, young: 0.02, middle: 0, old: 0}
female_share: 0.48
course: [months, years]
findings:
  smooth_philtrum: 0.88
  thin_upper_lip: 0.86
  short_palpebral_fissures: 0.78
  microcephaly: 0.68
  prenatal_alcohol: 0.65
  low_birth_weight: 0.55
  failure_to_thrive: 0.45
  short_stature: 0.48
  developmental_delay: 0.62
  intellectual_disability: 0.45
  hyperactivity: 0.45
  inattention: 0.45
  flat_face: 0.45
  epicanthal_folds: 0.32
  micrognathia: 0.25
  murmur: 0.28
  school_difficulty: 0.38
  upslanting_fissures: 0.03
settled_by: [Clinical diagnosis]
treatments: [supportive, psychotherapy]
