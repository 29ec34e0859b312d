# Model-written; not reviewed by a clinician.
name: Acute torticollis
synonyms: [Acute wry neck]
icd10cm: M43.6
urgency: routine
by_exclusion: true
department: general_practice
implies: torticollis
summary: >-
  The patient wakes with a painful neck held tilted to one side. The muscles are in spasm and turning is limited,
  without injury, fever or neurological signs. It settles within a week.
per_100k: 80
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 1, young: 0.9, middle: 0.45, old: 0.2}
female_share: 0.52
course: [hours, days]
findings:
  neck_pain: 0.97
  torticollis: 0.8
  muscle_spasm_sign: 0.7
  reduced_range_of_motion: 0.7
  pain_on_movement: 0.65
  muscle_tenderness: 0.55
  fever: 0.01
  trauma: 0.04
settled_by: [Examination]
treatments: [supportive, medication]
