# Model-written; not reviewed by a clinician.
name: Sydenham chorea
synonyms: [Rheumatic chorea, Chorea minor, St Vitus dance]
icd10cm: I02.9
urgency: urgent
department: paediatrics
summary: >-
  A school-age girl develops involuntary, rapid, irregular, purposeless movements of the face and limbs one to eight
  months after an untreated sore throat. They stop in sleep. Handwriting deteriorates, and she is clumsy, tearful and
  emotionally labile, with low tone, a milkmaid grip and a darting tongue. A mitral murmur may be heard.
  Antistreptolysin O or anti-DNase B titers are raised.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 1, teen: 0.6, young: 0.03, middle: 0, old: 0}
female_share: 0.68
course: [days, weeks]
findings:
  chorea: 0.92
  involuntary_movements: 0.96
  recent_sore_throat: 0.5
  sore_throat: 0.45
  streptococcal_antibodies: 0.5
  mood_swings: 0.5
  hypotonia: 0.35
  orofacial_dyskinesia: 0.35
  murmur: 0.35
  ataxia: 0.35
  dysarthria: 0.22
  school_difficulty: 0.22
  joint_pain: 0.2
  immigrant: 0.15
  raised_esr: 0.25
  seizure: 0.01
settled_by: [Clinical diagnosis, Streptococcal antibodies, Echocardiogram]
treatments: [antibiotics, medication]
