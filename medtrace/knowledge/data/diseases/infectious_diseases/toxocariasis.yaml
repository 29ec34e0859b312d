# Model-written; not reviewed by a clinician.
name: Toxocariasis
synonyms: [Visceral larva migrans, Toxocara canis infection, Ocular larva migrans]
icd10cm: B83.0
urgency: routine
department: infectious_diseases
summary: >-
  A young child who eats dirt or plays in a sandbox used by puppies has weeks of fever, cough, wheeze, abdominal pain
  and poor appetite, with an enlarged liver and sometimes hives. Labs show leukocytosis with marked eosinophilia and
  high IgE, and the stool has no eggs. Older children may have loss of vision in one eye from a retinal granuloma.
  Toxocara serology is positive.
per_100k: 0.2
age: {newborn: 0, infant: 0.4, child: 1, teen: 0.2, young: 0.1, middle: 0.08, old: 0.04}
female_share: 0.42
course: [weeks, months]
findings:
  eosinophilia: 0.92
  marked_eosinophilia: 0.6
  dog_exposure: 0.68
  pica: 0.35
  soil_exposure: 0.42
  fever: 0.55
  cough: 0.52
  wheeze: 0.42
  hepatomegaly: 0.58
  abdominal_pain: 0.38
  urticaria: 0.15
  vision_loss: 0.15
  leukocoria: 0.07
  leucocytosis: 0.72
  raised_ige: 0.65
  migratory_infiltrates: 0.2
  toxocara_serology: 0.92
  stool_ova: 0.02
settled_by: [Toxocara serology]
treatments: [medication]
