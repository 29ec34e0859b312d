# Model-written; not reviewed by a clinician.
name: Temporomandibular disorder
synonyms: [Temporomandibular joint dysfunction, Temporomandibular joint disorder, TMJ syndrome, TMJ dysfunction,
  Costen syndrome, Temporomandibular joint syndrome]
icd10cm: M26.609
urgency: routine
department: dentistry
summary: >-
  A young woman under stress who grinds or clenches her teeth has a dull ache in the jaw and in front of the ear, worse
  with chewing and on waking, with temporal headache and ear fullness. The jaw clicks, deviates or locks on opening. The
  joint and masseter are tender and the teeth worn. The eardrum and ESR are normal.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.55, young: 1, middle: 0.7, old: 0.25}
female_share: 0.74
course: [weeks, months]
findings:
  jaw_pain: 0.92
  jaw_clicking: 0.82
  bruxism: 0.55
  ear_pain: 0.5
  headache: 0.55
  temporal_headache: 0.32
  trismus: 0.35
  ear_fullness: 0.25
  tinnitus: 0.18
  neck_pain: 0.3
  emotional_stress: 0.42
  anxiety: 0.25
  morning_headache: 0.18
  fever: 0.005
  red_eardrum: 0.01
  raised_esr: 0.02
  hearing_loss: 0.02
  temporal_artery_tenderness: 0.02
  facial_pain: 0.55
settled_by: [Clinical diagnosis]
treatments: [lifestyle, physiotherapy, medication]
