# Model-written; not reviewed by a clinician.
name: Statin myopathy
synonyms: [Statin-induced myopathy, Statin-associated muscle symptoms, Statin myalgia, Statin-induced myositis]
icd10cm: G72.0
urgency: routine
department: general_practice
summary: >-
  Weeks to months after starting or increasing a statin, or adding a fibrate, macrolide or azole, an older adult has
  symmetric aching, cramps and weakness of the thighs, calves and shoulders, with difficulty climbing stairs. Muscles
  may be tender; reflexes and sensation are normal and there is no rash. Creatine kinase is normal or raised, while the
  sedimentation rate and thyroid tests are normal.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.08, middle: 0.7, old: 1}
female_share: 0.52
course: [weeks, months]
findings:
  statin: 0.93
  fibrate: 0.15
  macrolide: 0.08
  new_medication: 0.45
  known_coronary_disease: 0.35
  myalgia: 0.9
  muscle_weakness: 0.45
  proximal_weakness: 0.35
  muscle_cramps: 0.3
  muscle_tenderness: 0.35
  fatigue: 0.4
  raised_ck: 0.6
  marked_ck: 0.15
  raised_transaminases: 0.15
  dark_urine: 0.08
  raised_esr: 0.05
  rash: 0.02
  fever: 0.01
  morning_stiffness: 0.04
  difficulty_with_stairs: 0.15
settled_by: [Creatine kinase and TSH, Stopping the drug]
treatments: [medication]
