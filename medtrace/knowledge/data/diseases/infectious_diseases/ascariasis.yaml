# Model-written; not reviewed by a clinician.
name: Ascariasis
synonyms: [Ascaris lumbricoides infection, Roundworm infection, Ascaris infection]
icd10cm: B77.9
urgency: routine
department: infectious_diseases
summary: >-
  A child or immigrant from a rural tropical area with poor sanitation has a spell of dry cough and wheeze with fleeting
  infiltrates and eosinophilia, then vague abdominal pain, distension and poor growth. A long pale worm may be passed or
  vomited, and a mass of worms can block the bowel or bile duct. Stool shows oval eggs with a knobby shell.
per_100k: 2
age: {newborn: 0.02, infant: 0.3, child: 1, teen: 0.6, young: 0.4, middle: 0.3, old: 0.2}
female_share: 0.5
course: [days, weeks, months]
findings:
  abdominal_pain: 0.68
  colicky_pain: 0.35
  nausea: 0.35
  vomiting: 0.3
  abdominal_distension: 0.32
  cough: 0.35
  wheeze: 0.2
  weight_loss: 0.25
  worms_passed: 0.4
  tropical_exposure: 0.7
  immigrant: 0.4
  poor_sanitation: 0.35
  eosinophilia: 0.72
  migratory_infiltrates: 0.15
  dilated_small_bowel: 0.14
  stool_ova: 0.82
settled_by: [Stool microscopy for ova]
treatments: [medication]
