# Model-written; not reviewed by a clinician.
name: Skull fracture
synonyms: [Linear skull fracture, Depressed skull fracture, Calvarial fracture]
icd10cm: S02.91XA
urgency: emergency
department: neurosurgery
implies: skull_fracture_seen
summary: >-
  After a hard blow or fall there is a boggy scalp hematoma or a palpable step, with headache, vomiting or drowsiness.
  CT shows a linear or depressed fracture of the vault.
per_100k: 20
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.33
course: [hours]
findings:
  head_injury: 0.97
  skull_fracture_seen: 0.92
  trauma: 0.85
  head_trauma_signs: 0.7
  headache: 0.6
  fall: 0.5
  vomiting: 0.3
  reduced_consciousness: 0.3
settled_by: [Head CT]
treatments: [observation, surgery]
