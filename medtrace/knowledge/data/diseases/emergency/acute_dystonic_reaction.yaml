# Model-written; not reviewed by a clinician.
name: Acute dystonic reaction
synonyms: [Acute dystonia, Drug-induced dystonia, Acute muscular dystonia, Oculogyric crisis,
  Neuroleptic-induced acute dystonia, Acute drug-induced dystonia]
icd10cm: G24.02
urgency: urgent
department: emergency
summary: >-
  Hours to a few days after receiving haloperidol, another antipsychotic or metoclopramide, a young man suddenly has
  painful sustained muscle spasms. The neck is twisted to one side, the eyes are forced upward, the jaw is clenched or
  the tongue protrudes, and the back may arch. He is alert, frightened and afebrile, with normal vital signs and
  laboratory tests.
per_100k: 5
age: {newborn: 0, infant: 0.05, child: 0.3, teen: 0.9, young: 1, middle: 0.3, old: 0.08}
female_share: 0.38
course: [hours]
findings:
  dopamine_blocker: 0.9
  typical_antipsychotic: 0.5
  metoclopramide: 0.25
  dx.schizophrenia: 0.35
  new_medication: 0.5
  dystonia: 0.8
  torticollis: 0.6
  oculogyric_crisis: 0.35
  neck_pain: 0.45
  neck_stiffness: 0.35
  muscle_cramps: 0.4
  trismus: 0.2
  opisthotonus: 0.08
  dysarthria: 0.2
  sudden_onset: 0.5
  anxiety: 0.25
  fever: 0.02
  confusion: 0.03
  raised_ck: 0.04
settled_by: [Clinical diagnosis]
treatments: [medication]
