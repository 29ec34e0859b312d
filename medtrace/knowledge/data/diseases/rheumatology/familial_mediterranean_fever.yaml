# Model-written; not reviewed by a clinician.
name: Familial Mediterranean fever
synonyms: [FMF, Familial paroxysmal polyserositis, Recurrent polyserositis]
icd10cm: M04.1
urgency: routine
department: rheumatology
summary: >-
  A child or young adult of Turkish, Armenian, Arab or Sephardic ancestry has recurrent one- to three-day attacks of
  fever with severe peritonitic abdominal pain, pleuritic chest pain, a swollen knee or ankle, or an erysipelas-like
  patch on the shin, and is well in between. Relatives are affected. Inflammatory markers rise in attacks, and
  proteinuria signals amyloidosis.
per_100k: 1
age: {newborn: 0, infant: 0.1, child: 1, teen: 0.9, young: 0.6, middle: 0.1, old: 0.01}
female_share: 0.46
course: [days, years]
findings:
  periodic_fever: 0.85
  fever: 0.97
  abdominal_pain: 0.92
  episodic_symptoms: 0.82
  well_between_episodes: 0.6
  guarding: 0.42
  pleuritic_chest_pain: 0.38
  joint_pain: 0.52
  joint_swelling: 0.32
  skin_erythema: 0.2
  mediterranean_ancestry: 0.6
  middle_east_exposure: 0.3
  family_similar_illness: 0.45
  raised_crp: 0.92
  raised_esr: 0.85
  leucocytosis: 0.68
  proteinuria: 0.12
  abdominal_surgery: 0.2
  myalgia: 0.3
  splenomegaly: 0.2
  rash: 0.2
settled_by: [Clinical criteria, MEFV gene test]
treatments: [medication]
