# Model-written; not reviewed by a clinician.
name: Viral syndrome
synonyms: [Acute viral syndrome, Nonspecific viral illness, Viral illness]
icd10cm: B34.9
urgency: routine
by_exclusion: true
department: general_practice
implies: recent_viral_illness
summary: >-
  A few days of fever, aches, tiredness and mild respiratory or gut symptoms follow contact with someone ill. The
  patient looks well and is hydrated, with no focus of bacterial infection.
per_100k: 1200
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.35, young: 0.2, middle: 0.1, old: 0.06}
female_share: 0.52
course: [days]
findings:
  fever: 0.8
  malaise: 0.55
  fatigue: 0.5
  myalgia: 0.42
  headache: 0.38
  coryza: 0.38
  cough: 0.38
  sick_contact: 0.4
  appetite_loss: 0.35
  vomiting: 0.15
  neck_stiffness: 0.01
  hypoxaemia: 0.01
settled_by: [Examination]
treatments: [supportive]
