# Model-written; not reviewed by a clinician.
name: Phenylketonuria
synonyms: [PKU, Phenylalanine hydroxylase deficiency, Classic phenylketonuria, Folling disease,
  Tetrahydrobiopterin deficiency]
icd10cm: E70.0
urgency: urgent
department: genetics
summary: >-
  An infant who was normal at birth and missed newborn screening, often born at home or abroad, shows progressive
  developmental delay, vomiting, seizures and a small head. The skin, hair and eyes are fairer than the family's, there
  is eczema, and the body and urine have a musty, mousy odor. Plasma phenylalanine is very high with low tyrosine.
per_100k: 0.6
age: {newborn: 0.4, infant: 1, child: 0.6, teen: 0.04, young: 0.01, middle: 0, old: 0}
female_share: 0.5
course: [months]
findings:
  musty_odour: 0.78
  raised_phenylalanine: 0.98
  developmental_delay: 0.85
  intellectual_disability: 0.6
  fair_complexion: 0.62
  hypopigmentation: 0.48
  fair_skin: 0.5
  eczematous_rash: 0.48
  seizure: 0.42
  microcephaly: 0.42
  vomiting: 0.28
  hyperactivity: 0.25
  immigrant: 0.32
  home_birth: 0.2
  abnormal_newborn_screen: 0.35
  hepatomegaly: 0.02
settled_by: [Plasma phenylalanine]
treatments: [lifestyle, medication]
